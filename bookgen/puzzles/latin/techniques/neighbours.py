"""Common neighbour: a cell that sees all of a digit's spots in a house cannot hold that digit.

It is pointing without the shared house, which regions, extra houses and cages make possible.
"""

from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State
from bookgen.puzzles.latin.tables import Tables
from bookgen.puzzles.latin.techniques.groups import eliminate_from_common_peers, group_slots, note_slots


def find_common_neighbour(tables: Tables, state: State, house: int, options: Options) -> bool:
    for digit in range(tables.size):
        spots = state.spots[house, digit]
        if spots and eliminate_from_common_peers(
            tables, state, group_slots(tables, state, house, spots), digit
        ):
            note(state, DIGITS, 0, 1 << digit)
            note_slots(tables, state, house, spots, 1 << digit)
            return True
    return False

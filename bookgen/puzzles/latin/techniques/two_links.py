"""Two strong links on one digit, both on one bridge.

Only one link can have the digit in the bridge, so one of the tips has it, and no cell that sees both can.
The kinds of house that the links lie in give the pattern its name.
"""

from bookgen.jit import inlined
from bookgen.jit.simd import any_set
from bookgen.puzzles.bits import popcount
from bookgen.puzzles.latin.ladder.journal import DIGITS, note
from bookgen.puzzles.latin.ladder.state import Options, State
from bookgen.puzzles.latin.tables import COLUMN, REGION, ROW, Tables
from bookgen.puzzles.latin.techniques.groups import apart, eliminate_in_cells
from bookgen.puzzles.latin.techniques.strong_links import list_links, note_link, shared_peers

SKYSCRAPER, KITE, TURBOT_FISH, EMPTY_RECTANGLE, GROUPED_LINKS = range(5)


def find_two_links(tables: Tables, state: State, digit: int, options: Options) -> bool:
    form = options.form
    for bridge in range(tables.house_count):
        if not state.spots[bridge, digit]:
            continue
        for link in range(list_links(tables, state, 0, digit, bridge, form >= EMPTY_RECTANGLE)):
            for other in range(link):
                house, other_house = state.link_house[0, link], state.link_house[0, other]
                if (
                    any_set(shared_peers(state, link, 0, other))
                    and _form(tables, state, digit, house, other_house) == form
                    and apart(tables, state, digit, house, other_house)
                ):
                    note(state, DIGITS, 0, 1 << digit)
                    note_link(tables, state, digit, other_house, state.link_tip[0, other])
                    note_link(tables, state, digit, house, ~state.link_tip[0, link])
                    eliminate_in_cells(tables, state, shared_peers(state, link, 0, other), digit)
                    return True
    return False


@inlined
def _form(tables: Tables, state: State, digit: int, house: int, other: int) -> int:
    kind, other_kind = tables.house_kind[house], tables.house_kind[other]
    grouped, other_grouped = popcount(state.spots[house, digit]) > 2, popcount(state.spots[other, digit]) > 2
    if (grouped & (kind <= REGION)) | (other_grouped & (other_kind <= REGION)):
        return EMPTY_RECTANGLE
    if grouped | other_grouped:
        return GROUPED_LINKS
    if (min(kind, other_kind) < ROW) | (max(kind, other_kind) > COLUMN):
        return TURBOT_FISH
    return SKYSCRAPER if kind == other_kind else KITE

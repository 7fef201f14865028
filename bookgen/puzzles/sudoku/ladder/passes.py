"""Which finder carries out each technique, and boards with the ladder bound into them.

Finders are bound by address, so each is compiled on its own, and only when a puzzle may need it.
"""

import functools
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bookgen.jit import addresses_of
from bookgen.puzzles.sudoku.ladder import (
    cages,
    chains,
    intersections,
    loops,
    subsets,
    three_links,
    two_links,
    wings,
)
from bookgen.puzzles.sudoku.ladder.board import (
    BOARD,
    BOX_SINGLE,
    EACH_CAGE,
    EACH_DIGIT,
    EACH_HOUSE,
    LAST_CELL,
    LINE_SINGLE,
    NAKED_SINGLE,
    WHOLE_GRID,
    Board,
)
from bookgen.puzzles.sudoku.ladder.bug import find_bug
from bookgen.puzzles.sudoku.ladder.fish import find_fish
from bookgen.puzzles.sudoku.ladder.neighbours import find_common_neighbour
from bookgen.puzzles.sudoku.ladder.rule_of_45 import find_rule_of_45
from bookgen.puzzles.sudoku.ladder.singles import find_single
from bookgen.puzzles.sudoku.puzzle import Variant
from bookgen.puzzles.sudoku.scale import LADDER, RUNGS, TECHNIQUES, techniques_up_to
from bookgen.puzzles.sudoku.tables import TABLES, new_record


class Search(NamedTuple):
    finder: Callable[..., int]
    scope: int
    options: tuple[int, ...]
    """One pass for each, simplest form first."""


def _with(finder: Callable[..., int], scope: int) -> Callable[..., Search]:
    return lambda *options: Search(finder, scope, options or (0,))


_single = _with(find_single, WHOLE_GRID)
_cage = _with(cages.find_in_cage, EACH_CAGE)
_rule_of_45 = _with(find_rule_of_45, WHOLE_GRID)
_intersection = _with(intersections.find_intersection, EACH_DIGIT)
_subset = _with(subsets.find_subset, EACH_HOUSE)
_fish = _with(find_fish, EACH_DIGIT)
_two_links = _with(two_links.find_two_links, EACH_DIGIT)
_three_links = _with(three_links.find_three_links, EACH_DIGIT)
_wing = _with(wings.find_wing, WHOLE_GRID)
_loop = _with(loops.find_loop, WHOLE_GRID)
_chain = _with(chains.find_chain, WHOLE_GRID)

SEARCHES = {
    "last-cell": _single(LAST_CELL),
    "cage-remainder": _cage(cages.REMAINDER),
    "hidden-single-box": _single(BOX_SINGLE),
    "cage-combination": _cage(cages.COMBINATION),
    "hidden-single-line": _single(LINE_SINGLE),
    "direct-pointing": _intersection(intersections.POINTING + intersections.DIRECT),
    "rule-of-45": _rule_of_45(1),
    "direct-claiming": _intersection(intersections.CLAIMING + intersections.DIRECT),
    "direct-hidden-pair": _subset(2 + subsets.DIRECT_HIDDEN),
    "cage-fit": _cage(cages.FIT),
    "naked-single": _single(NAKED_SINGLE),
    "direct-hidden-triple": _subset(3 + subsets.DIRECT_HIDDEN),
    "cage-pointing": _cage(cages.POINTING),
    "pointing": _intersection(intersections.POINTING),
    "rule-of-45-pair": _rule_of_45(2),
    "claiming": _intersection(intersections.CLAIMING),
    "common-neighbour": Search(find_common_neighbour, EACH_HOUSE, (0,)),
    "naked-pair": _subset(2 + subsets.NAKED),
    "x-wing": _fish(2),
    "hidden-pair": _subset(2 + subsets.HIDDEN),
    "naked-triple": _subset(3 + subsets.NAKED),
    "swordfish": _fish(3),
    "hidden-triple": _subset(3 + subsets.HIDDEN),
    "rule-of-45-group": _rule_of_45(4),
    "skyscraper": _two_links(two_links.SKYSCRAPER),
    "two-string-kite": _two_links(two_links.KITE),
    "turbot-fish": _two_links(two_links.TURBOT_FISH),
    "empty-rectangle": _two_links(two_links.EMPTY_RECTANGLE),
    "grouped-links": _two_links(two_links.GROUPED_LINKS),
    "xy-wing": _wing(2 + wings.PAIRS_ONLY),
    "xyz-wing": _wing(2),
    "unique-rectangle": _loop(4, 4 + loops.WITH_SUBSETS),
    "unique-loop": _loop(6 + loops.WITH_SUBSETS, 14 + loops.WITH_SUBSETS),
    "naked-quad": _subset(4 + subsets.NAKED),
    "jellyfish": _fish(4),
    "hidden-quad": _subset(4 + subsets.HIDDEN),
    "three-strong-links": _three_links(three_links.PLAIN_ARMS, three_links.ANY_ARMS),
    "wxyz-wing": _wing(3),
    "bug": Search(find_bug, WHOLE_GRID, (0,)),
    "vwxyz-wing": _wing(4),
    "uvwxyz-wing": _wing(5),
    "x-chain": _chain(6 + chains.STRONG_IN_HOUSE),
    "xy-chain": _chain(6 + chains.STRONG_IN_CELL),
    "forcing-chain": _chain(chains.LONGEST + chains.ANY_LINK),
}


def board_for(size: int, variants: tuple[Variant, ...], ceiling: int) -> Board:
    """This thread's board that solves with the techniques up to `ceiling` tenths, and gives up past it."""
    return _board(size, variants, ceiling, threading.get_ident())


@functools.lru_cache(maxsize=16)
def _board(size: int, variants: tuple[Variant, ...], ceiling: int, thread: int) -> Board:
    # A higher-rated technique that comes earlier still gets its turn, and then breaks the ceiling.
    last = RUNGS[techniques_up_to(ceiling, size, variants)[-1].name]
    return new_board(size, [each.name for each in LADDER[: last + 1] if each.holds(size, variants)], ceiling)


def new_board(size: int, techniques: Sequence[str], ceiling: int) -> Board:
    """A board that tries just these techniques, in this order."""
    board = new_record(BOARD)
    board["ceiling"] = ceiling
    if any(SEARCHES[name].scope == EACH_CAGE for name in techniques):
        cages.list_combinations(board, size)
    _addresses([SEARCHES[name].finder for name in techniques])
    for name in techniques:
        if name == "direct-pointing" and "naked-single" in techniques:
            # Once a naked single cannot raise the rating, it beats a search for the direct techniques.
            _add_passes(board, "naked-single", once_rated=TECHNIQUES["naked-single"].tenths)
        _add_passes(board, name)
    return board


def _add_passes(board: Board, name: str, once_rated: int = 0) -> None:
    finder, scope, options = SEARCHES[name]
    for option in options:
        row = (*_addresses([finder]), scope, option, RUNGS[name], TECHNIQUES[name].tenths, once_rated)
        board["passes"][board["pass_count"]] = row
        board["pass_count"] += 1


def _addresses(finders: Sequence[Callable[..., int]]) -> list[int]:
    return addresses_of(finders, new_record(TABLES), new_record(BOARD), 0, 0)

"""Short winning lines for FreeCell."""

import functools
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from bookgen.puzzles.solitaire.beam import (
    HOSTS,
    NOTHING_HOME,
    RANK,
    Home,
    MoveList,
    beam_search,
    cards_out,
    numbered,
    send_safe_cards_home,
)
from bookgen.puzzles.solitaire.deals import Columns
from bookgen.puzzles.solitaire.lengths import LineLimits

# What each trouble is expected to cost, in moves. Fitted to win the most deals in the fewest moves.
_RUN_ON_LOWER_CARD, _IN_RUN_ON_LOWER_CARD, _ON_LOWER_OF_SUIT = 1.5, 0.2, 0.2
_BREAK_IN_RUN = 0.15
_COLUMN_IN_USE = 1.4
_CELLS_IN_USE = (0.0, 1.4, 3.4, 6.0, 9.2)
_ON_CARD_NEEDED_NEXT = 0.3
_NOT_HOME = 1.3
"""Beyond the move that takes the card there."""

_PLACES = "12345678abcdh"
_CELLS = range(8, 12)
_HOME = 12


class _Move(NamedTuple):
    source: int
    """An index into `_PLACES`, as the target is."""
    target: int
    cards: int


@functools.lru_cache(maxsize=1 << 16)
def _burden(column: bytes) -> float:
    """About how many moves a column will cost, from the cards in it that lie on lower ones."""
    if len(column) < 2:
        return _COLUMN_IN_USE * len(column)
    below, card = column[:-1], column[-1]
    in_run = below[-1] in HOSTS[card]
    burden = _burden(below) + _BREAK_IN_RUN * (not in_run)
    if card // RANK > min(below) // RANK:
        burden += _IN_RUN_ON_LOWER_CARD if in_run else _RUN_ON_LOWER_CARD
        burden += _ON_LOWER_OF_SUIT * any(other < card and other % RANK == card % RANK for other in below)
    return burden


def _runs(pile: bytes, longest: int) -> Iterator[tuple[bytes, bytes]]:
    """Each run that can be lifted from a pile, with the cards that stay."""
    for count in range(1, min(len(pile), longest) + 1):
        rest, run = pile[:-count], pile[-count:]
        yield run, rest
        if rest and rest[-1] not in HOSTS[run[0]]:
            return


class _Position(NamedTuple):
    piles: tuple[bytes, ...]
    """The eight columns, then the four cells."""
    home: Home
    line: MoveList

    @property
    def key(self) -> Hashable:
        # The cells hold whatever is left.
        return frozenset(self.piles[:8]), self.home

    def score(self) -> float:
        columns = self.piles[:8]
        joined = b"\0".join(columns) + b"\0"
        covering = sum(joined.find(0, at) - at - 1 for at in map(joined.find, self.home) if at >= 0)
        burdens = sum(map(_burden, columns)) + _CELLS_IN_USE[4 - self.piles[8:].count(b"")]
        return (
            self.line.length
            + (1 + _NOT_HOME) * cards_out(self.home)
            + burdens
            + _ON_CARD_NEEDED_NEXT * covering
        )

    def moves(self) -> Iterator[tuple[float, _Move]]:
        piles = self.piles
        free, spaces = piles[8:].count(b""), piles[:8].count(b"")
        longest, crowding = (free + 1) << spaces, _CELLS_IN_USE[4 - free]
        tops = {column[-1]: index for index, column in enumerate(piles[:8]) if column}
        for source, pile in enumerate(piles):
            in_cell = source in _CELLS
            for run, rest in _runs(pile, longest):
                count = len(run)
                lifted = 1 + (
                    _CELLS_IN_USE[3 - free] - crowding if in_cell else _burden(rest) - _burden(pile)
                )
                lifted -= _ON_CARD_NEEDED_NEXT * count * sum(map(rest.count, self.home))
                for host in HOSTS[run[0]]:
                    if host in tops:
                        column = piles[tops[host]]
                        yield (
                            lifted + _burden(column + run) - _burden(column),
                            _Move(source, tops[host], count),
                        )
                if spaces and (rest or in_cell) and count <= longest // 2:
                    yield lifted + _burden(run), _Move(source, piles.index(b""), count)
                if count == 1 and run[0] in self.home:
                    yield lifted - 1 - _NOT_HOME, _Move(source, _HOME, 1)
                if count == 1 and free and not in_cell:
                    yield lifted + _CELLS_IN_USE[5 - free] - crowding, _Move(source, piles.index(b"", 8), 1)

    def after(self, move: _Move) -> "_Position":
        source, target, count = move
        piles, home = list(self.piles), list(self.home)
        piles[source], run = piles[source][:-count], piles[source][-count:]
        written = _PLACES[source] + _PLACES[target]
        if target == _HOME:
            home[run[0] % RANK] += RANK
        else:
            written += f"v{count:x}" if count > 1 and not piles[target] else ""
            piles[target] += run
        line = send_safe_cards_home(piles, home, self.line.then(written), _write_home)
        return _Position(tuple(piles), tuple(home), line)


def _write_home(pile: int, _card: int) -> str:
    return f"{_PLACES[pile]}h"


def winning_line(columns: Columns, widths: Iterable[int], limits: LineLimits) -> tuple[str, ...] | None:
    """From the first of these beams that finds one."""
    piles, home = [*map(numbered, columns), *[b""] * len(_CELLS)], list(NOTHING_HOME)
    line = send_safe_cards_home(piles, home, MoveList(), _write_home)
    start = _Position(tuple(piles), tuple(home), line)
    return next(filter(None, (beam_search(start, width, limits) for width in widths)), None)

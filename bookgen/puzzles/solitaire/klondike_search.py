"""Short winning lines for Klondike, found with every card known.

The talon is the stock and the waste together. Playing a card that draws can reach is one step of the search.
"""

import functools
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from bookgen.puzzles.solitaire.beam import (
    HOSTS,
    KING,
    NAMES,
    NOTHING_HOME,
    RANK,
    Home,
    MoveList,
    beam_search,
    cards_out,
    numbered,
    send_safe_cards_home,
)
from bookgen.puzzles.solitaire.lengths import KLONDIKE_LIMITS
from bookgen.puzzles.solitaire.models import Klondike

_WIDTH = 5

# What each trouble is expected to cost, in moves. Fitted to win the most deals in the fewest moves.
_FACE_DOWN, _FACE_DOWN_SQUARED = 0.75, 0.17
_ON_LOWER_CARD, _ON_LOWER_OF_SUIT = 1.3, 0.8
_COLUMN_IN_USE = 0.3
_IN_TALON = 1.5
_DRAW_TO_COME = 0.35

_TALON = _HOME = -1


class _Reach(NamedTuple):
    """How to bring a card of the talon to the top of the waste."""

    length: int
    steps: tuple[tuple[str, int], ...]
    """The draws and turns as written, each with the moves that it counts for."""


class _Move(NamedTuple):
    source: int
    """A column, or `_TALON`."""
    position: int
    """Of the card in its pile."""
    target: int
    """A column, or `_HOME`."""


@functools.cache
def _reachable(size: int, drawn: int, draw: int) -> dict[int, _Reach]:
    """The talon's cards that can be played, by index, from what is left of this pass and from the next."""
    found = {drawn - 1: _Reach(0, ())} if drawn else {}
    way = _Reach(0, ())
    for start in (drawn, 0):
        reach = way
        for draws, end in enumerate(range(start + draw, size + draw, draw), 1):
            reach = _Reach(way.length + draws, (*way.steps, (f"draw{draws}", draws)))
            found.setdefault(min(end, size) - 1, reach)
        way = _Reach(reach.length + 1, (*reach.steps, ("turn", 1)))
    return found


@functools.lru_cache(maxsize=1 << 14)
def _burden(column: bytes, hidden: int) -> float:
    """About how many moves a column will cost: cards to uncover, and cards that lie on lower ones."""
    burden = _FACE_DOWN * hidden + _FACE_DOWN_SQUARED * hidden**2 + _COLUMN_IN_USE * bool(column)
    for index, card in enumerate(column[: hidden + 1]):
        lower = [below for below in column[:index] if below // RANK < card // RANK]
        burden += _ON_LOWER_CARD * bool(lower)
        burden += _ON_LOWER_OF_SUIT * any(below % RANK == card % RANK for below in lower)
    return burden


class _Position(NamedTuple):
    columns: tuple[bytes, ...]
    hidden: tuple[int, ...]
    """How many cards of each column lie face down."""
    talon: bytes
    """The waste from its bottom, then the stock: turning the waste over keeps this order."""
    drawn: int
    """How many cards of the talon are in the waste."""
    draw: int
    home: Home
    line: MoveList

    @property
    def key(self) -> Hashable:
        return frozenset(self.columns), self.talon, self.drawn

    def score(self) -> float:
        burdens = sum(map(_burden, self.columns, self.hidden)) + _IN_TALON * len(self.talon)
        draws = (len(self.talon) - self.drawn) / self.draw
        return self.line.length + cards_out(self.home) + burdens + _DRAW_TO_COME * draws

    def moves(self) -> Iterator[tuple[float, _Move]]:
        targets = self._targets()
        for index, reach in _reachable(len(self.talon), self.drawn, self.draw).items():
            for target in targets.get(self.talon[index], ()):
                relief = _IN_TALON + _DRAW_TO_COME * (index + 1 - self.drawn) / self.draw
                yield reach.length + (target != _HOME) - relief, _Move(_TALON, index, target)
        for source, (column, hidden) in enumerate(zip(self.columns, self.hidden, strict=True)):
            for index in range(hidden, len(column)):
                for target in targets.get(column[index], ()):
                    if self._worth_moving(column, hidden, index, target):
                        rest = column[:index]
                        relief = _burden(column, hidden) - _burden(rest, _still_hidden(rest, hidden))
                        yield (target != _HOME) - relief, _Move(source, index, target)

    def _targets(self) -> dict[int, list[int]]:
        """Where each card could go."""
        targets = {card: [_HOME] for card in self.home}
        for target, column in enumerate(self.columns):
            if column:
                for host in HOSTS[column[-1]]:
                    targets.setdefault(host - 2 * RANK, []).append(target)
        if b"" in self.columns:
            for king in range(KING, KING + RANK):
                targets.setdefault(king, []).append(self.columns.index(b""))
        return targets

    def _worth_moving(self, column: bytes, hidden: int, index: int, target: int) -> bool:
        if target == _HOME:
            return index == len(column) - 1
        if index > hidden:
            return column[index - 1] in self.home  # A run is split only to send the card beneath home.
        return index > 0 or column[0] < KING

    def after(self, move: _Move) -> "_Position":
        source, index, target = move
        columns, home = list(self.columns), list(self.home)
        talon, drawn, line = self.talon, self.drawn, self.line
        if source == _TALON:
            for step in _reachable(len(talon), drawn, self.draw)[index].steps:
                line = line.then(*step)
            cards, talon, drawn = talon[index : index + 1], talon[:index] + talon[index + 1 :], index
        else:
            columns[source], cards = columns[source][:index], columns[source][index:]
        if target == _HOME:
            home[cards[0] % RANK] += RANK
            place = "h"
        else:
            place = NAMES[columns[target][-1]] if columns[target] else f"col{target + 1}"
            columns[target] += cards
        line = line.then(f"{NAMES[cards[0]]}>{place}")
        # Never from the talon, where taking a card changes which others can be drawn.
        line = send_safe_cards_home(columns, home, line, _write_home)
        hidden = tuple(map(_still_hidden, columns, self.hidden))
        return _Position(tuple(columns), hidden, talon, drawn, self.draw, tuple(home), line)


def _still_hidden(column: bytes, hidden: int) -> int:
    """A card is turned up as soon as it is uncovered."""
    return hidden if hidden < len(column) else max(len(column) - 1, 0)


def _write_home(_column: int, card: int) -> str:
    return f"{NAMES[card]}>h"


def winning_line(deal: Klondike) -> tuple[str, ...] | None:
    """None means only that this search found no short line."""
    columns, home = list(map(numbered, deal.columns)), list(NOTHING_HOME)
    line = send_safe_cards_home(columns, home, MoveList(), _write_home)
    hidden = tuple(_still_hidden(column, len(column)) for column in columns)
    start = _Position(tuple(columns), hidden, numbered(deal.stock), 0, deal.draw, tuple(home), line)
    return beam_search(start, _WIDTH, KLONDIKE_LIMITS[deal.draw])

"""The rules of both games, played move by move as a line is written. The searches use none of this."""

import re
from collections.abc import Sequence

from bookgen.errors import JobError

_ORDER = "A23456789TJQK"
_KLONDIKE_MOVE = re.compile(r"draw(?P<draws>[1-9]\d?)|turn|(?P<card>\w\w)>(?P<place>h|col[1-7]|\w\w)")
_FREECELL_MOVE = re.compile(r"([1-8a-d])([1-8a-dh])(?:v([2-9a-d]))?")


class IllegalMoveError(JobError):
    """Its message says which rule the move breaks."""


def rank(card: str) -> int:
    return _ORDER.index(card[0]) + 1


def goes_on(card: str, host: str) -> bool:
    return rank(host) == rank(card) + 1 and (card[1] in "DH") != (host[1] in "DH")


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise IllegalMoveError(otherwise)


class Game:
    """What the games share: columns, and the foundations."""

    def __init__(self, columns: Sequence[Sequence[str]]) -> None:
        self.columns = [list(column) for column in columns]
        self.home = dict.fromkeys("CDHS", 0)

    @property
    def cards_home(self) -> int:
        return sum(self.home.values())

    def goes_home(self, card: str) -> bool:
        return self.home[card[1]] + 1 == rank(card)

    def _send_home(self, pile: list[str]) -> str:
        _require(self.goes_home(pile[-1]), f"{pile[-1]} is not next on its foundation")
        self.home[pile[-1][1]] += 1
        return pile.pop()


class KlondikeGame(Game):
    def __init__(self, columns: Sequence[Sequence[str]], stock: Sequence[str], draw: int) -> None:
        """`columns` then holds the face-up cards alone, and `hidden` those beneath them."""
        super().__init__([column[-1:] for column in columns])
        self.hidden = [list(column[:-1]) for column in columns]
        self.stock = list(stock)
        self.waste: list[str] = []
        self.draw = draw

    def play(self, move: str) -> None:
        parts = _KLONDIKE_MOVE.fullmatch(move)
        if parts is None:
            raise IllegalMoveError("it is not in the notation")
        if parts["card"]:
            self._move(parts["card"], parts["place"])
        elif parts["draws"]:
            for _ in range(int(parts["draws"])):
                _require(self.stock, "the stock is empty")
                self.waste += self.stock[: self.draw]
                del self.stock[: self.draw]
        else:
            _require(self.waste and not self.stock, "the waste is turned over only when the stock is empty")
            self.stock, self.waste = self.waste, []

    def _move(self, card: str, place: str) -> None:
        pile = self._showing(card)
        if place == "h":
            _require(pile[-1] == card, f"{card} is covered")
            self._send_home(pile)
        else:
            start = pile.index(card)
            self._target(card, place).extend(pile[start:])
            del pile[start:]
        for column, hidden in zip(self.columns, self.hidden, strict=True):
            if hidden and not column:
                column.append(hidden.pop())

    def _showing(self, card: str) -> list[str]:
        if self.waste[-1:] == [card]:
            return self.waste
        for column in self.columns:
            if card in column:
                return column
        raise IllegalMoveError(f"{card} is hidden or out of play")

    def _target(self, card: str, place: str) -> list[str]:
        if place.startswith("col"):
            column = self.columns[int(place[3:]) - 1]
            _require(not column and card[0] == "K", "only a king moves to a column, and only to an empty one")
            return column
        for column in self.columns:
            if column[-1:] == [place]:
                _require(goes_on(card, place), f"{card} does not go on {place}")
                return column
        raise IllegalMoveError(f"{place} is not on top of a column")


class FreeCellGame(Game):
    def __init__(self, columns: Sequence[Sequence[str]]) -> None:
        super().__init__(columns)
        self.cells: list[list[str]] = [[], [], [], []]
        self._piles = dict(zip("12345678abcd", self.columns + self.cells, strict=True))

    def play(self, move: str) -> str:
        """Returns the card that moved, or the deepest card of a run."""
        parts = _FREECELL_MOVE.fullmatch(move)
        if parts is None:
            raise IllegalMoveError("it is not in the notation")
        source, target, length = parts.groups()
        pile, to_column = self._piles[source], target.isdigit()
        _require(pile, "there is no card to move")
        _require(not length or (to_column and not self._piles[target]), "only an empty column takes a length")
        if target == "h":
            return self._send_home(pile)
        onto = self._piles[target]
        _require(to_column or not onto, "the cell is taken")
        count = rank(onto[-1]) - rank(pile[-1]) if onto else int(length or "1", 16)
        _require(0 < count <= len(pile), "no run fits there")
        run = pile[-count:]
        _require(all(map(goes_on, run[1:], run)), "those cards are not a run")
        _require(not onto or goes_on(run[0], onto[-1]), "no run fits there")
        _require(count <= self._longest_run(onto), "there is too little room to move that run")
        onto += run
        del pile[-count:]
        return run[0]

    def play_by_cards(self, move: str, hosts: bool = True) -> str:
        """Plays a move, and returns it as Klondike's are written: ``7C>8H``, ``7C>col2``, ``7C>h``, ``7C>a``.

        Without `hosts`, a column is named by its number even if it holds cards.
        """
        place = move[1]
        if place.isdigit():
            place = pile[-1] if hosts and (pile := self._piles[place]) else f"col{place}"
        return f"{self.play(move)}>{place}"

    def _longest_run(self, onto: list[str]) -> int:
        spaces = sum(not column and column is not onto for column in self.columns)
        return (self.cells.count([]) + 1) << spaces

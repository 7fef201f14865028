"""The beam search that finds short lines in both games, and the cards as its numbers.

A card is one byte, so that a pile is a `bytes` and hashes quickly. Zero is no card.

     5 4 3 2   1 0
    [rank 1-13|suit]    clubs 0, diamonds 1, hearts 2, spades 3
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from operator import itemgetter
from typing import NamedTuple, Protocol, TypeVar

from bookgen.puzzles.solitaire.deals import DECK
from bookgen.puzzles.solitaire.lengths import LineLimits, printed_part

RANK = 4
"""Adding this to a card gives the next of its suit."""
KING = 13 * RANK
NAMES = ("",) * RANK + DECK

Home = tuple[int, ...]
"""The card that each suit needs next."""
NOTHING_HOME: Home = (4, 5, 6, 7)
ALL_HOME: Home = (56, 57, 58, 59)

_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))
HOSTS = tuple(
    tuple(card - card % RANK + RANK + suit for suit in _OTHER_COLOUR[card % RANK]) for card in range(56)
)
"""For each card, the two that it may be put on."""

_SHORTLIST = 3
"""How many moves are played out and scored for each place in the beam."""


def numbered(cards: Iterable[str]) -> bytes:
    return bytes(map(NAMES.index, cards))


def cards_out(home: Home) -> int:
    """How many are not home yet. Each will take a move to get there."""
    return (sum(ALL_HOME) - sum(home)) // RANK


def _is_safe(card: int, home: list[int]) -> bool:
    """No card is left that could need this one as a host."""
    first, second = _OTHER_COLOUR[card % RANK]
    return card < 3 * RANK or min(home[first], home[second]) // RANK >= card // RANK


class MoveList(NamedTuple):
    """Moves as a chain from the last to the first, so that positions share their past."""

    length: int = 0
    """A draw counts as a move, though several are written as one."""
    move: str = ""
    before: "MoveList | None" = None

    def then(self, move: str, length: int = 1) -> "MoveList":
        return MoveList(self.length + length, move, self)

    def moves(self) -> tuple[str, ...]:
        line, moves = self, []
        while line.before:
            moves.append(line.move)
            line = line.before
        return tuple(reversed(moves))


def send_safe_cards_home(
    piles: list[bytes], home: list[int], line: MoveList, write: Callable[[int, int], str]
) -> MoveList:
    """Changes `piles` and `home`. `write` gives a move's notation from its pile's index and its card."""
    before = None
    while line is not before:
        before = line
        for index, pile in enumerate(piles):
            if pile and pile[-1] in home and _is_safe(pile[-1], home):
                home[pile[-1] % RANK] += RANK
                piles[index] = pile[:-1]
                line = line.then(write(index, pile[-1]))
    return line


Move = TypeVar("Move")


class Position(Protocol[Move]):
    @property
    def home(self) -> Home: ...

    @property
    def line(self) -> MoveList: ...

    @property
    def key(self) -> Hashable:
        """Equal for positions that play alike."""

    def score(self) -> float:
        """An estimate of the whole line's length. Only differences matter."""

    def moves(self) -> Iterable[tuple[float, Move]]:
        """Each move worth trying, with a cheap guess at how it changes the score."""

    def after(self, move: Move) -> "Position[Move]": ...


def beam_search(start: Position[Move], width: int, limits: LineLimits) -> tuple[str, ...] | None:
    """A winning line within the limits. Each step lengthens every line, which bounds the search."""
    beam = [(start.score(), start)]
    seen = {start.key}
    while beam:
        for _, position in beam:
            if position.home == ALL_HOME and len(printed_part(position.line.moves())) <= limits.printed:
                return position.line.moves()
        guesses = [(score + change, at, move) for score, at in beam for change, move in at.moves()]
        guesses.sort(key=itemgetter(0))
        shortlist: dict[Hashable, Position[Move]] = {}
        for _, position, move in guesses:
            child = position.after(move)
            if (key := child.key) not in seen and _least_length(child) <= limits.moves:
                shortlist.setdefault(key, child)
                if len(shortlist) == _SHORTLIST * width:
                    break
        beam = _varied(shortlist.values())[:width]
        seen.update(position.key for _, position in beam)
    return None


def _varied(positions: Iterable[Position[Move]]) -> list[tuple[float, Position[Move]]]:
    """Scored and ranked. They take turns by what is home, so that one dead end cannot fill the beam."""
    turns: Counter[Home] = Counter()

    def turn(scored: tuple[float, Position[Move]]) -> int:
        turns[scored[1].home] += 1
        return turns[scored[1].home]

    return sorted(sorted(((each.score(), each) for each in positions), key=itemgetter(0)), key=turn)


def _least_length(position: Position[Move]) -> int:
    return position.line.length + cards_out(position.home)

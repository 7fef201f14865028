"""Boards that a given number of swaps empties in one way only, built backwards from the empty board."""

import random

from bookgen.puzzles.match3.board import Board, BoardShape, Pair
from bookgen.puzzles.match3.building import unplayed

MIN_FIRST_SWAPS = 3
"""With fewer to choose from at the start, there is nothing to work out."""

_MAX_LINES = 12
_TRIES_PER_SWAP = 60
_POSITIONS_PER_ATTEMPT = 4000


class _TooManyPositionsError(Exception):
    pass


class _Counter:
    """Counts the ways to empty a board. A board and the one before it share many positions."""

    def __init__(self, frame: BoardShape, kinds: bytes) -> None:
        self._frame, self._kinds = frame, kinds
        self._known: dict[tuple[Board, int], int] = {}

    def ways(self, board: Board, swaps: int) -> int:
        """Sequences of at most this many swaps: 0, 1, or 2 for several."""
        if not board or not swaps:
            return int(not board)
        if (board, swaps) not in self._known:
            if len(self._known) >= _POSITIONS_PER_ATTEMPT:
                raise _TooManyPositionsError
            self._known[board, swaps] = self._count(board, swaps)
        return self._known[board, swaps]

    def _count(self, board: Board, swaps: int) -> int:
        if not {1, 2}.isdisjoint(map(self._frame.cells(board).count, self._kinds)):
            return 0  # Too few of a kind are left to make a line.
        ways = 0
        for pair in self._frame.legal_swaps(board):
            ways += self.ways(self._frame.play(board, pair)[0], swaps - 1)
            if ways > 1:
                return 2
        return ways


def board_to_clear(
    frame: BoardShape, kinds: bytes, moves: int, rng: random.Random
) -> tuple[Board, list[Pair]] | None:
    """The end of an only solution is an only solution too, so each swap is checked as it is added."""
    counter = _Counter(frame, kinds)
    board, solution = 0, list[Pair]()
    try:
        for waves in _cascades(frame, kinds, moves, rng):
            for _ in range(_TRIES_PER_SWAP):
                found = unplayed(frame, board, rng.sample(waves, len(waves)), rng, spill=False)
                if found is None or frame.play(*found)[0] != board:
                    continue
                choices = MIN_FIRST_SWAPS if len(solution) == moves - 1 else 1
                if (
                    len(frame.legal_swaps(found[0])) >= choices
                    and counter.ways(found[0], len(solution) + 1) == 1
                ):
                    board, solution = found[0], [found[1], *solution]
                    break
            else:
                return None
    except _TooManyPositionsError:
        return None
    return board, solution


def _cascades(frame: BoardShape, kinds: bytes, moves: int, rng: random.Random) -> list[list[int]]:
    """For each swap from the last, the kinds of its lines: enough of them to fill most of a small board."""
    # A lone line has no other tile to swap with, so the last swap needs two.
    lengths = [2] + [1] * (moves - 1)
    wanted = min(frame.rows * frame.columns * 2 // 9, 2 * moves + 2, 2 * len(kinds) + 2, _MAX_LINES)
    while sum(lengths) < wanted:
        lengths[min(rng.choices(range(moves), k=2), key=lengths.__getitem__)] += 1
    order = (list(kinds) * sum(lengths))[: sum(lengths)]
    rng.shuffle(order)
    return [[order.pop() for _ in range(length)] for length in lengths]

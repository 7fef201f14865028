"""Proof of a board's claims from its fields alone."""

import functools
import re
from collections import Counter

from bookgen.puzzles.match3 import rules
from bookgen.puzzles.match3.models import EMPTY, MAX_MOVES, Match3, Swap
from bookgen.puzzles.match3.rules import Rows


def fault(puzzle: Match3) -> str | None:
    board = puzzle.board
    if len(set(map(len, board))) != 1 or not re.fullmatch(r"[A-Z.]+", "".join(board)):
        return "the board is not a rectangle of tiles"
    if rules.fallen(board) != board:
        return "a tile hangs above an empty cell"
    if rules.lines(board):
        return "the board starts with three alike in a row or column"
    legal = rules.legal_swaps(board)
    if not legal:
        return "the board has no legal swap"
    if puzzle.mode == "swaps":
        return None if sorted(puzzle.swaps) == legal else "the answer is not the list of all legal swaps"
    if puzzle.mode == "best":
        removed = {swap: rules.removed(board, swap) for swap in legal}
        most = max(removed.values())
        best = tuple(swap for swap in legal if removed[swap] == most)
        return None if len(best) == 1 and best == puzzle.swaps else "the answer is not the one best swap"
    if len(puzzle.swaps) > MAX_MOVES:
        return f"the answer has more than {MAX_MOVES} swaps"
    ways = _ways_to_clear(board, len(puzzle.swaps))
    if puzzle.swaps not in ways:
        return "the answer does not empty the board"
    return None if len(ways) == 1 else "there is another way to empty the board"


def _ways_to_clear(start: Rows, max_swaps: int) -> list[tuple[Swap, ...]]:
    @functools.cache
    def ways(board: Rows, swaps_left: int) -> list[tuple[Swap, ...]]:
        tiles = Counter("".join(board).replace(EMPTY, ""))
        if not tiles:
            return [()]
        if not swaps_left or min(tiles.values()) < 3:
            return []
        return [
            (swap, *rest)
            for swap in rules.legal_swaps(board)
            for rest in ways(rules.cascade(board, swap)[1], swaps_left - 1)
        ]

    return ways(start, max_swaps)

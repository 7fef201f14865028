"""Boards that are worth playing, for each mode."""

import random

from bookgen.puzzles.match3.board import Board, BoardShape, Pair
from bookgen.puzzles.match3.building import filled, unplayed
from bookgen.puzzles.match3.clearing import board_to_clear
from bookgen.puzzles.match3.models import TILES, Match3, Match3Section

MIN_SWAPS = 4
MIN_WAVES = 3
MIN_LEAD = 3
"""Tiles by which the best swap beats the next, so that one slip in counting does not change the answer."""

_PLANTINGS = 40
_CASCADES_PER_BOARD = 4
_CELLS_PER_ATTEMPT = 2000
"""An attempt tries boards until it has filled about this many cells."""


def attempt(section: Match3Section, rng: random.Random) -> Match3 | None:
    frame = BoardShape(section.rows, section.columns)
    kinds = TILES[: section.tiles].encode()
    if section.mode == "clear":
        found = board_to_clear(frame, kinds, section.moves, rng)
    else:
        make = _board_with_best_swap if section.mode == "best" else _board_with_swaps
        tries = (
            make(frame, kinds, rng) for _ in range(1 + _CELLS_PER_ATTEMPT // (frame.rows * frame.columns))
        )
        found = next((each for each in tries if each and _shows_its_kinds(frame, each[0], kinds)), None)
    if found is None:
        return None
    board, pairs = found
    swaps = list(map(frame.swap_of, pairs))
    in_order = sorted(swaps) if section.mode == "swaps" else swaps
    return Match3(mode=section.mode, board=frame.text(board), swaps=tuple(in_order))


def _shows_its_kinds(frame: BoardShape, board: Board, kinds: bytes) -> bool:
    """Every kind appears, unless the board is too small for a line of each."""
    return set(kinds) <= set(frame.cells(board)) or 3 * len(kinds) > frame.rows * frame.columns


def _board_with_swaps(frame: BoardShape, kinds: bytes, rng: random.Random) -> tuple[Board, list[Pair]] | None:
    """With many kinds, chance leaves too few swaps, so more are planted."""
    board = filled(frame, kinds, rng)
    for _ in range(_PLANTINGS):
        if len(swaps := frame.legal_swaps(board)) >= MIN_SWAPS:
            return board, swaps
        planted = unplayed(frame, board, [rng.choice(kinds)], rng, spill=True)
        if planted and len(frame.legal_swaps(planted[0])) >= len(swaps):
            board = planted[0]
    return None


def _board_with_best_swap(
    frame: BoardShape, kinds: bytes, rng: random.Random
) -> tuple[Board, list[Pair]] | None:
    if (start := _board_with_swaps(frame, kinds, rng)) is None:
        return None
    # The reader must follow every swap. A dozen is plenty, where size and kinds allow so few.
    cells = frame.rows * frame.columns
    max_swaps = 12 if cells <= 36 and len(kinds) >= 5 else 2 * cells
    for _ in range(_CASCADES_PER_BOARD):
        planted = unplayed(frame, start[0], rng.choices(kinds, k=MIN_WAVES), rng, spill=True)
        if planted and (best := _clear_winner(frame, planted[0], max_swaps)):
            return planted[0], [best]
    return None


def _clear_winner(frame: BoardShape, board: Board, max_swaps: int) -> Pair | None:
    """The best swap, if it wins by a long cascade and some other swap looks as good."""
    swaps = frame.legal_swaps(board)
    if not MIN_SWAPS <= len(swaps) <= max_swaps:
        return None
    waves = {pair: frame.play(board, pair)[1] for pair in swaps}
    best = max(swaps, key=lambda pair: sum(waves[pair]))
    winner = waves.pop(best)
    leads = sum(winner) - max(map(sum, waves.values())) >= MIN_LEAD
    has_decoy = any(other[0] > winner[0] or len(other) > 1 for other in waves.values())
    return best if len(winner) >= MIN_WAVES and leads and has_decoy else None

"""Making boards: filling one at random, and playing a swap backwards to plant a cascade."""

import random
from collections.abc import Sequence

from bookgen.puzzles.match3.board import Board, BoardShape, Pair

_LINE_LENGTHS = (3, 3, 3, 3, 3, 4)
_TRIES_PER_WAVE = 12


def filled(frame: BoardShape, kinds: bytes, rng: random.Random) -> Board:
    """A full board with no line. A cell rules out two kinds at most, so three kinds always suffice."""
    columns: list[bytes] = []
    for _ in range(frame.columns):
        column = bytearray()
        for row in range(frame.rows):
            barred = [column[-1]] if row > 1 and column[-1] == column[-2] else []
            if len(columns) > 1 and columns[-1][row] == columns[-2][row]:
                barred.append(columns[-1][row])
            column.append(rng.choice(kinds.translate(None, bytes(barred))))
        columns.append(bytes(column))
    return frame.pack(columns)


def unplayed(
    frame: BoardShape, board: Board, waves: Sequence[int], rng: random.Random, *, spill: bool
) -> tuple[Board, Pair] | None:
    """A board with no line, and the swap that turns it into `board` with one line for each kind in `waves`.

    With `spill`, tiles pushed over the top are lost, so the result only resembles `board`.
    """
    for kind in waves:
        tries = (_with_line(frame, board, kind, rng, spill) for _ in range(_TRIES_PER_WAVE))
        if (earlier := next(filter(None, tries), None)) is None:
            return None
        board = earlier
    cells = frame.cells(board)
    pairs = [
        (min(cell, other), max(cell, other))
        for cell in frame.members(frame.lines(board))
        for other in (cell - 1, cell + 1, cell - frame.stride, cell + frame.stride)
        if 0 <= other < len(cells) and cells[other]
    ]
    rng.shuffle(pairs)
    for pair in pairs:
        if not frame.lines(before := frame.swapped(board, pair)):
            return before, pair
    return None


def _with_line(frame: BoardShape, board: Board, kind: int, rng: random.Random, spill: bool) -> Board | None:
    """Push a line in from below some tiles. It must be the only line, so it has to break any other."""
    columns = frame.unpack(board)
    # Aim at the line that must be broken, or else anywhere among the tiles.
    tiles = list(frame.members(frame.lines(board))) or [
        index * frame.stride + rng.randint(0, len(column)) for index, column in enumerate(columns) if column
    ]
    left, row = divmod(rng.choice(tiles), frame.stride) if tiles else (frame.columns // 2, 0)
    length = rng.choice(_LINE_LENGTHS)
    wide, high = (length, 1) if rng.random() < 0.65 else (1, length)
    left = min(max(left - rng.randrange(wide), 0), frame.columns - wide)
    row = min(max(row - rng.randrange(2), 0), *map(len, columns[left : left + wide]))
    for index in range(left, left + wide):
        column = columns[index][:row] + bytes([kind] * high) + columns[index][row:]
        if len(column) > frame.rows and not spill:
            return None
        columns[index] = column[: frame.rows]
    earlier = frame.pack(columns)
    return earlier if frame.lines(earlier).bit_count() == length else None

"""The search's board: one big integer, so that every cell is examined at once.

A cell is a byte, holding its tile's letter or 0. Columns run from the bottom up, and two bytes of
padding above each keep a pattern from wrapping round into the next column.

    low                                                     high
    [column 0: bottom .. top] 0 0 [column 1: bottom .. top] 0 0 ...

A set of cells is an integer of the same layout, with 1 in each member's byte.
"""

from collections.abc import Iterable, Iterator

from bookgen.puzzles.match3.models import EMPTY, Swap

Board = int
Cells = int
Pair = tuple[int, int]
"""Two neighbouring cells by their byte's index, the lower first."""

_VANISHED = b"\xff"


class BoardShape:
    """The geometry of all boards of one size."""

    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self.stride = rows + 2
        self._size = self.stride * columns
        self._ones = int.from_bytes(b"\1" * self._size)
        self._sevens = 0x7F * self._ones

    def pack(self, columns: Iterable[bytes]) -> Board:
        return int.from_bytes(b"".join([column.ljust(self.stride, b"\0") for column in columns]), "little")

    def unpack(self, board: Board) -> list[bytes]:
        cells = self.cells(board)
        return [cells[start : start + self.rows].rstrip(b"\0") for start in range(0, self._size, self.stride)]

    def cells(self, board: Board) -> bytes:
        return board.to_bytes(self._size, "little")

    def text(self, board: Board) -> tuple[str, ...]:
        """Rows from the top."""
        columns = [column.decode().ljust(self.rows, EMPTY)[::-1] for column in self.unpack(board)]
        return tuple(map("".join, zip(*columns, strict=True)))

    def swap_of(self, pair: Pair) -> Swap:
        """As it is printed: the upper or left cell first."""
        first, second = sorted((self.rows - 1 - cell % self.stride, cell // self.stride) for cell in pair)
        return (*first, *second)

    def members(self, cells: Cells) -> Iterator[int]:
        while cells:
            lowest = cells & -cells
            yield lowest.bit_length() >> 3
            cells ^= lowest

    def lines(self, board: Board) -> Cells:
        found = 0
        for step in (1, self.stride):
            pairs = self._alike(board, step) & self._occupied(board)
            starts = pairs & (pairs >> 8 * step)
            found |= starts | starts << 8 * step | starts << 16 * step
        return found

    def legal_swaps(self, board: Board) -> list[Pair]:
        """For a board that has no line."""
        occupied = self._occupied(board)
        swaps: list[Pair] = []
        for step, across in ((1, self.stride), (self.stride, 1)):
            either = (
                self._completes_line(board, step, across)
                | self._completes_line(board, -step, across) >> 8 * step
            )
            swaps += [(cell, cell + step) for cell in self.members(either & occupied & occupied >> 8 * step)]
        return swaps

    def swapped(self, board: Board, pair: Pair) -> Board:
        first, second = 8 * pair[0], 8 * pair[1]
        difference = (board >> first ^ board >> second) & 0xFF
        return board ^ difference << first ^ difference << second

    def play(self, board: Board, pair: Pair) -> tuple[Board, list[int]]:
        """The board after a swap's cascade, and how many tiles each wave removed."""
        board, waves = self.swapped(board, pair), []
        while lines := self.lines(board):
            waves.append(lines.bit_count())
            cells = self.cells(board | lines * 0xFF)
            starts = range(0, self._size, self.stride)
            board = self.pack([cells[start : start + self.rows].replace(_VANISHED, b"") for start in starts])
        return board, waves

    def _occupied(self, board: Board) -> Cells:
        return board >> 6 & self._ones  # Every capital letter has bit 6 set.

    def _alike(self, board: Board, offset: int) -> Cells:
        """The cells that hold the same as the cell `offset` further on."""
        other = board >> 8 * offset if offset > 0 else board << -8 * offset
        # Adding 0x7F carries into a byte's top bit unless the byte is zero.
        return ~((board ^ other) + self._sevens >> 7) & self._ones

    def _completes_line(self, board: Board, step: int, across: int) -> Cells:
        """The cells whose tile would make a line if it moved by `step`: straight on, or across its way."""
        far_left, left, right, far_right = (self._alike(board, step + n * across) for n in (-2, -1, 1, 2))
        ahead = self._alike(board, 2 * step) & self._alike(board, 3 * step)
        return ahead | left & (far_left | right) | right & far_right

"""A shape and its cages as fixed-size tables: all that compiled code knows of a grid.

The tables are one numpy record, so a routine receives them as a single pointer.

    house_cells[house, slot] == cell   <=>   cell_houses[cell, k] == house and cell_slots[cell, k] == slot

A set of cells is `words` 64-bit words, with cell c at bit c % 64 of word c // 64. A row of
`MAX_WORDS` of them can also be read as one value, with `jit.bitsets`.
"""

import functools
from collections.abc import Sequence
from typing import Any, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from bookgen.jit import bitsets, inlined, kernel, routine
from bookgen.jit.records import new_record
from bookgen.puzzles.latin.shape import BLANK, DIGITS, MAX_SIDE, OUTSIDE, HouseKind, Shape

MAX_DIGITS = len(DIGITS)
MAX_CELLS = MAX_SIDE**2
MAX_WORDS = bitsets.WORDS
# Room for five overlapping grids with every extra house.
MAX_HOUSES = 208
MAX_HOUSES_OF_CELL = 16
MAX_PEERS = 96

HOUSE_KINDS: tuple[HouseKind, ...] = get_args(HouseKind)
BOX, REGION, ROW, COLUMN, DIAGONAL, WINDOW, GROUP = range(len(HOUSE_KINDS))
NO_CAGE = -1

TABLES = np.dtype(
    [
        ("size", np.int64),
        ("side", np.int64),
        ("span", np.int64),  # side * side: the length of `givens`
        ("words", np.int64),
        ("all_digits", np.int64),
        ("cell_count", np.int64),
        ("house_count", np.int64),
        ("cage_count", np.int64),
        ("cages_repeat", np.bool_),  # whether a digit may repeat in a cage; if not, its cells are peers
        ("narrow", np.int64),  # the address of the kind's part of the search, or 0
        ("cells", np.uint16, MAX_CELLS),
        ("neighbours", np.int16, (MAX_CELLS, 4)),
        ("house_kind", np.uint8, MAX_HOUSES),
        ("house_grid", np.uint8, MAX_HOUSES),
        ("house_cells", np.uint16, (MAX_HOUSES, MAX_DIGITS)),
        ("cage_target", np.int32, MAX_CELLS),
        ("cage_size", np.uint8, MAX_CELLS),
        ("cage_cells", np.uint16, (MAX_CELLS, MAX_DIGITS)),
        # The rest follows from the above, by `link`.
        ("cage_of", np.int16, MAX_CELLS),
        ("cell_house_count", np.uint8, MAX_CELLS),
        ("cell_houses", np.uint8, (MAX_CELLS, MAX_HOUSES_OF_CELL)),
        ("cell_slots", np.uint8, (MAX_CELLS, MAX_HOUSES_OF_CELL)),
        ("peer_count", np.uint8, MAX_CELLS),
        ("house_peer_count", np.uint8, MAX_CELLS),  # these come first
        ("peers", np.uint16, (MAX_CELLS, MAX_PEERS)),
        ("house_set", np.int64, (MAX_HOUSES, MAX_WORDS)),
        ("peer_set", np.int64, (MAX_CELLS, MAX_WORDS)),
    ],
    align=True,
)

Tables: TypeAlias = Any
"""A record of `TABLES`, or of a kind's extension of it."""

Digits: TypeAlias = NDArray[np.uint8]
"""A digit for each position, with 0 for a blank and outside the shape's grids."""

CellSet: TypeAlias = NDArray[np.int64]

_TO_NUMBERS = bytes.maketrans((OUTSIDE + BLANK + DIGITS).encode(), bytes([0, *range(MAX_DIGITS + 1)]))
_TO_TEXT = bytes.maketrans(bytes(range(MAX_DIGITS + 1)), (BLANK + DIGITS).encode())


def digits_of(text: str) -> Digits:
    return np.frombuffer(bytearray(text.encode().translate(_TO_NUMBERS)), np.uint8)


def text_of(digits: Digits, tables: Tables) -> str:
    """The inverse of `digits_of`. Several grids, one a row, come out end to end."""
    span = tables["span"]
    text = digits[..., :span].tobytes().translate(_TO_TEXT)
    if tables["cell_count"] < span:
        letters = np.frombuffer(text, np.uint8).reshape(-1, span)
        text = np.where(tables["cell_house_count"][:span], letters, np.uint8(ord(OUTSIDE))).tobytes()
    return text.decode()


def new_tables(
    shape: Shape,
    cages: Sequence[tuple[int, Sequence[int]]] = (),
    layout: np.dtype[Any] = TABLES,
    cages_repeat: bool = False,
) -> Tables:
    """Each cage is its target and its cells."""
    tables, size = new_record(layout), shape.size
    tables["size"], tables["all_digits"] = size, (1 << size) - 1
    tables["side"], tables["span"], tables["words"] = shape.side, shape.side**2, -(-(shape.side**2) // 64)
    tables["cell_count"], tables["house_count"] = len(shape.cells), len(shape.houses)
    tables["cells"][: len(shape.cells)] = shape.cells
    tables["neighbours"][: shape.side**2] = _neighbours(shape.side, shape.cells)
    houses = slice(len(shape.houses))
    tables["house_kind"][houses] = [HOUSE_KINDS.index(house.kind) for house in shape.houses]
    tables["house_grid"][houses] = [house.grid for house in shape.houses]
    tables["house_cells"][houses, :size] = [house.cells for house in shape.houses]
    tables["cage_count"], tables["cages_repeat"] = len(cages), cages_repeat
    for number, (target, cells) in enumerate(cages):
        tables["cage_target"][number], tables["cage_size"][number] = target, len(cells)
        tables["cage_cells"][number, : len(cells)] = cells
    _link_new(tables)
    return tables


@functools.cache
def _neighbours(side: int, cells: tuple[int, ...]) -> NDArray[np.int64]:
    numbers = np.full(side * side, -1)
    numbers[[*cells]] = cells
    around = np.pad(numbers.reshape(side, side), 1, constant_values=-1)
    shifted = np.dstack([around[1:-1, 2:], around[2:, 1:-1], around[1:-1, :-2], around[:-2, 1:-1]])
    return np.where(numbers[:, None] < 0, -1, shifted.reshape(-1, 4))


@inlined
def sees(tables: Tables, cell: int, other: int) -> bool:
    """Whether two cells are peers. A cell is not its own peer."""
    return bool(tables.peer_set[cell, other >> 6] >> (other & 63) & 1)


@inlined
def in_house(tables: Tables, house: int, cell: int) -> bool:
    return bool(tables.house_set[house, cell >> 6] >> (cell & 63) & 1)


@inlined
def beside(tables: Tables, cell: int, direction: int) -> int:
    """The next cell to the right (0), below (1), to the left (2) or above (3); -1 at an edge."""
    return int(tables.neighbours[cell, direction])


@routine
def link(tables: Tables) -> None:
    """Derive each cell's houses, cage and peers, after the houses have changed."""
    for cell in range(tables.span):
        tables.cell_house_count[cell] = 0
        tables.peer_count[cell] = 0
        for word in range(MAX_WORDS):
            tables.peer_set[cell, word] = 0
    for house in range(tables.house_count):
        for word in range(MAX_WORDS):
            tables.house_set[house, word] = 0
        for slot in range(tables.size):
            cell = tables.house_cells[house, slot]
            known = tables.cell_house_count[cell]
            tables.cell_houses[cell, known] = house
            tables.cell_slots[cell, known] = slot
            tables.cell_house_count[cell] = known + 1
            tables.house_set[house, cell >> 6] |= 1 << (cell & 63)
            for other in range(tables.size):
                _add_peer(tables, cell, tables.house_cells[house, other])
    for cell in range(tables.span):
        tables.house_peer_count[cell] = tables.peer_count[cell]
    link_cages(tables)


@routine
def link_cages(tables: Tables) -> None:
    """The part of `link` that is needed when only the cages have changed."""
    for cell in range(tables.span):
        tables.cage_of[cell] = NO_CAGE
        for index in range(tables.house_peer_count[cell], tables.peer_count[cell]):
            peer = tables.peers[cell, index]
            tables.peer_set[cell, peer >> 6] ^= 1 << (peer & 63)
        tables.peer_count[cell] = tables.house_peer_count[cell]
    for cage in range(tables.cage_count):
        for slot in range(tables.cage_size[cage]):
            cell = tables.cage_cells[cage, slot]
            tables.cage_of[cell] = cage
            for other in range(0 if tables.cages_repeat else tables.cage_size[cage]):
                _add_peer(tables, cell, tables.cage_cells[cage, other])


@inlined
def _add_peer(tables: Tables, cell: int, other: int) -> None:
    if other != cell and not sees(tables, cell, other):
        tables.peer_set[cell, other >> 6] |= 1 << (other & 63)
        tables.peers[cell, tables.peer_count[cell]] = other
        tables.peer_count[cell] += 1


@kernel
def _link_new(tables: Tables) -> None:
    link(tables)

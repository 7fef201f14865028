"""Holding what a reader found against the edition, and naming the first difference."""

import itertools
from collections.abc import Iterator, Sequence, Set

from bookgen.puzzles.api.reader import Fields
from bookgen.scan.grids import Cells, Walls
from bookgen.scan.symbols import Symbol

Legend = dict[str, Symbol]
"""The shape or picture that stands for each value in a puzzle, learnt where the value is first met."""


def differences(read: Fields, expected: Fields, legend: Legend) -> Iterator[str]:
    for name, found in read.items():
        wanted = expected.get(name)
        if found != wanted and (difference := _difference(found, wanted, legend)):
            yield f"in its {name}, {difference}"


def _difference(found: object, wanted: object, legend: Legend) -> str | None:
    if isinstance(found, Cells) and isinstance(wanted, Cells):
        if (found.columns, len(found.values)) != (wanted.columns, len(wanted.values)):
            return _instead("the grid", _size(found), _size(wanted))
        values = [_named(*pair, legend) for pair in zip(found.values, wanted.values, strict=True)]
        cells = _differing(values, wanted.values)
        if not cells:
            return None
        more = f", and {len(cells) - 1} more cells differ" if cells[1:] else ""
        return _instead(_place(cells[0], found.columns), values[cells[0]], wanted.values[cells[0]]) + more
    if isinstance(found, Walls) and isinstance(wanted, Walls):
        pair = min(found.pairs ^ wanted.pairs, default=None)
        fault = "astray" if pair in found.pairs else "missing"
        return pair and f"a line is {fault} at {_place(pair[0], found.columns)}"
    if isinstance(found, Set) and isinstance(wanted, Set):
        item = min(found ^ wanted, key=str)
        return f"{item} is {'not in the edition' if item in found else 'missing'}"
    if isinstance(found, list) and isinstance(wanted, list):
        at = _differing(found, wanted)[0]
        return _instead(f"entry {at + 1}", *(next(iter(items[at:]), None) for items in (found, wanted)))
    return _instead("the page", found, wanted)


def _differing(found: Sequence[object], wanted: Sequence[object]) -> list[int]:
    pairs = itertools.zip_longest(found, wanted, fillvalue=...)
    return [index for index, (one, other) in enumerate(pairs) if one != other]


def _named(found: str | Symbol, wanted: str | Symbol, legend: Legend) -> str | Symbol:
    if not isinstance(found, Symbol) or not isinstance(wanted, str):
        return found
    if wanted in legend and found.is_like(legend[wanted]):
        return wanted
    if known := next((value for value, symbol in legend.items() if found.is_like(symbol)), None):
        return f"the shape for {known}"
    if not wanted or wanted in legend:
        return "another shape"
    legend[wanted] = found
    return wanted


def _instead(place: str, found: object, wanted: object) -> str:
    found, wanted = ("nothing" if each in (None, "") else each for each in (found, wanted))
    return f"{place} shows {found} where the edition has {wanted}"


def _place(cell: int, columns: int) -> str:
    return f"row {cell // columns + 1}, column {cell % columns + 1}"


def _size(cells: Cells) -> str:
    return f"{len(cells.values) // cells.columns} x {cells.columns} cells"

"""Calcudoku's columns and lines.

A line is a game ID of Keen, in Simon Tatham's puzzles, such as ``4:a_a__ba3_aa_,s1m12d2a7...``. After the
size come the edges between cells, upright ones row by row and then level ones column by column. ``_`` is a
wall, a letter is that many open edges and a wall, and a number repeats what is before it. After the comma
come the cages' clues in reading order: add, subtract, multiply or divide, and the target.
"""

import functools
import itertools
import operator
import re
from collections.abc import Iterable

from bookgen.errors import InputError
from bookgen.puzzles.api.codec import AS_WRITTEN, Fields
from bookgen.puzzles.calcudoku.puzzle import MAX_CAGE, OPERATIONS, Cage, Cages, Calcudoku
from bookgen.puzzles.latin.square.codec import LatinCodec, check_size

_LINE = re.compile(r"([0-9]{1,2}):((?:[_a-z][0-9]{0,3})+),((?:[asmd][0-9]{1,9})+)")
_LONGEST_LINE = 2000
_REPEATS = re.compile(r"(.)\1\1+")
_RUNS = "_abcdefghijklmnopqrstuvwxyz"
_LETTERS = dict(zip(OPERATIONS, "asmda", strict=True))


@functools.cache
def _edges(size: int) -> list[tuple[int, int]]:
    upright = [(cell, cell + 1) for cell in range(size * size) if (cell + 1) % size]
    return upright + [
        (cell, cell + size) for top in range(size) for cell in range(top, size * (size - 1), size)
    ]


def _joined(size: int, edges: Iterable[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The areas that these open edges make, in reading order."""
    areas = [{cell} for cell in range(size * size)]
    for first, second in edges:
        area = areas[first] | areas[second]
        for cell in area:
            areas[cell] = area
    return sorted({tuple(sorted(area)) for area in areas})


def _open_edges(grid: Cages) -> bytes:
    """A byte for each edge, which is 0 at a wall."""
    within = sum([_edges_within(grid.size, cage.cells) for cage in grid.cages])
    return within.to_bytes(len(_edges(grid.size)), "little")


@functools.lru_cache(maxsize=1 << 14)
def _edges_within(size: int, cells: tuple[int, ...]) -> int:
    return int.from_bytes([first in cells and second in cells for first, second in _edges(size)], "little")


class CalcudokuCodec(LatinCodec[Calcudoku]):
    def line(self, puzzle: Cages) -> str:
        runs = _open_edges(puzzle).split(b"\0")
        walls = "".join([_RUNS[min(len(run), len(_RUNS) - 1)] for run in runs])
        walls = _REPEATS.sub(lambda same: f"{same[1]}{len(same[0])}", walls)
        return (
            f"{puzzle.size}:{walls},{''.join([f'{_LETTERS[cage.op]}{cage.target}' for cage in puzzle.cages])}"
        )

    def parse_line(self, line: str) -> Cages:
        match = _LINE.fullmatch("".join(line.lower().split()))
        if not match or len(line) > _LONGEST_LINE:
            raise InputError.of(
                "this line is not a Calcudoku", "write it as bookgen generate does, or as JSON"
            )
        check_size(size := int(match[1]))
        runs = "".join(run * int(times or 1) for run, times in re.findall(r"(\D)(\d*)", match[2]))
        is_open = [edge for run in runs for edge in [True] * _RUNS.index(run) + [False]][:-1]
        if len(is_open) != len(_edges(size)):
            raise InputError.of(f"the walls do not fit a {size}×{size} grid", "copy the whole line")
        areas = _joined(size, itertools.compress(_edges(size), is_open))
        clues = re.findall(r"(\D)(\d+)", match[3])
        if len(clues) != len(areas):
            raise InputError.of(
                f"there are {len(areas)} cages, but {len(clues)} clues", "copy the whole line"
            )
        cages = [
            {"op": OPERATIONS["asmd".index(letter)], "target": target, "cells": cells}
            for (letter, target), cells in zip(clues, areas, strict=True)
        ]
        return self.posed({"size": size, "cages": cages})

    def posed(self, fields: Fields) -> Cages:
        grid = super().posed(fields)
        assert isinstance(grid, Cages)
        check_size(grid.size)
        if sorted(cell for cage in grid.cages for cell in cage.cells) != list(range(grid.size**2)):
            raise InputError.of("the cages do not hold every cell exactly once", AS_WRITTEN)
        areas = _joined(grid.size, itertools.compress(_edges(grid.size), _open_edges(grid)))
        cages = sorted(
            (_checked(cage, grid.size, areas) for cage in grid.cages), key=operator.attrgetter("cells")
        )
        return Cages(size=grid.size, cages=tuple(cages))


def _checked(cage: Cage, size: int, areas: list[tuple[int, ...]]) -> Cage:
    cells = tuple(sorted(cage.cells))
    flaws = {
        "is not in one piece": cells not in areas,
        f"has more than {MAX_CAGE} cells": len(cells) > MAX_CAGE,
        "must have two cells": cage.op in "-/" and len(cells) != 2,
        "must have one cell": cage.op == "=" and len(cells) != 1,
        "has a target that no digits give": not 0 < cage.target <= size ** min(len(cells), MAX_CAGE),
    }
    if flaw := next((flaw for flaw, found in flaws.items() if found), None):
        raise InputError.of(f"the cage {cage.label:.20} of cells {list(cells)} {flaw}", AS_WRITTEN)
    return Cage("=" if len(cells) == 1 else cage.op, cage.target, cells)

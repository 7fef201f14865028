"""A section's mazes, from the compiled search."""

import functools
import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from bookgen.jit.records import new_record
from bookgen.puzzles.maze import levels, search
from bookgen.puzzles.maze.codec import line_of
from bookgen.puzzles.maze.grid import DOWN, UP, Grid
from bookgen.puzzles.maze.models import Maze, MazeSection

_INLAND = 0.567
"""No cell is likely to lie just here, where rounding could differ between machines."""
_MIN_WINDING = 2.2
"""The route's length over the height of the maze."""


def mazes(section: MazeSection, seed: int, indices: range) -> Iterator[Maze | None]:
    work, pairs = _prepared(section), list(section.grid.inner)
    for index in indices:
        if not (length := search.find_maze(work, seed, index)):
            yield None
            continue
        yield Maze(
            shape=section.shape,
            size=section.size,
            mask=section.mask_cells,
            difficulty=section.difficulty,
            cells=int(work["cells"]),
            forks=int(work["forks"]),
            waste=int(work["waste"]),
            route=tuple(work["route"][:length].tolist()),
            passages=tuple(itertools.compress(pairs, work["open"][: len(pairs)].tobytes())),
        )


def lines(section: MazeSection, seed: int, indices: range) -> Iterator[tuple[str, str] | None]:
    """Each maze's line, and its walls, with no maze built."""
    work = _prepared(section)
    route, sides = work["route"], work["open"][: work["side_count"]]
    for index in indices:
        if length := search.find_maze(work, seed, index):
            walls = np.packbits(sides).tobytes().hex()
            yield line_of(section.shape, section.size, route[0], route[length - 1], walls), walls
        else:
            yield None


def _prepared(section: MazeSection) -> Any:
    grid = section.grid
    work, cells = _filled(grid).copy(), len(grid.centres)
    _, waste, corridor = levels.BANDS[section.difficulty]
    work.corridor = max(4, int(corridor * math.isqrt(cells)))
    work.fork_depth, work.min_forks = levels.fork_depth(cells), levels.min_forks(cells)
    # In a small maze, a tenth of the cells could lie straight down.
    winding = min(math.ceil(_MIN_WINDING * grid.height), cells // 3)
    work.min_route = max(math.ceil(cells * levels.MIN_ROUTE / 100), winding)
    work.max_route = cells * levels.MAX_ROUTE // 100
    work.min_waste, work.max_waste = (
        math.ceil(cells * waste.start / 100),
        math.ceil(cells * waste.stop / 100) - 1,
    )
    return work


def _inland(grid: Grid) -> list[int]:
    """The cells that are over half as far from the outer wall as any."""
    rim = np.array([complex(*side.middle) for side in grid.outer])
    distances = np.array([np.abs(rim - complex(*centre)).min() for centre in grid.centres])
    return np.flatnonzero(distances > _INLAND * distances.max()).tolist()


@functools.lru_cache(maxsize=8)
def _filled(grid: Grid) -> Any:
    work = new_record(search.LAYOUT)
    work.cells, work.side_count = len(grid.centres), len(grid.inner)
    work.x[: work.cells], work.y[: work.cells] = zip(*map(levels.spot, grid.centres), strict=True)
    work.middle = levels.spot((grid.width / 2, 0))[0]
    degree, neighbours, sides = work.degree, work.neighbours, work.sides
    for side, pair in enumerate(grid.inner):
        for cell, other in (pair, pair[::-1]):
            neighbours[cell, degree[cell]], sides[cell, degree[cell]] = other, side
            degree[cell] += 1
    work.inland[_inland(grid)] = 1
    entrances, exits = grid.door_cells(UP), grid.door_cells(DOWN)
    work.entrance_count, work.exit_count = len(entrances), len(exits)
    work.entrances[: len(entrances)], work.exits[: len(exits)] = entrances, exits
    return work

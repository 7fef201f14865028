"""Growing trees over any graph of cells, and choosing doors that give a maze of the level. Compiled.

A tree grows from its newest cell, which makes winding corridors, and now and then from an older one, which
makes forks. Hung from an entrance, each wrong turn is a subtree, so one walk up the route tries an exit:

    entrance - o - o - o - exit        the walker wastes all of a, if its first cell is nearer the goal
               |       |               than the route's next one
               a       b
"""

from typing import Any

import numpy as np

from bookgen.jit import inlined, kernel, routine
from bookgen.puzzles.chance import below, start

MAX_CELLS, MAX_NEIGHBOURS = 2**13, 6

LAYOUT = np.dtype(
    [
        ("random", np.uint64, (1,)),
        # The grid. `sides` has the index of the side that leads to each neighbour.
        *((name, np.int64) for name in ("cells", "side_count", "entrance_count", "exit_count", "middle")),
        *((name, np.uint16, (MAX_CELLS, MAX_NEIGHBOURS)) for name in ("neighbours", "sides")),
        *((name, np.uint16, (MAX_CELLS,)) for name in ("degree", "inland", "entrances", "exits")),
        *((name, np.int32, (MAX_CELLS,)) for name in ("x", "y")),
        # What is asked.
        *((name, np.int64) for name in ("corridor", "fork_depth", "min_forks")),
        *((name, np.int64) for name in ("min_route", "max_route", "min_waste", "max_waste")),
        # The tree, and the same hung from an entrance.
        ("open", np.uint8, (3 * MAX_CELLS,)),
        ("links", np.uint16, (MAX_CELLS, MAX_NEIGHBOURS)),
        *((name, np.uint16, (MAX_CELLS,)) for name in ("link_count", "queue", "grown")),
        ("parent", np.int16, (MAX_CELLS,)),
        *((name, np.uint16, (MAX_CELLS,)) for name in ("weight", "height", "route")),
        ("choices", np.uint16, (MAX_NEIGHBOURS,)),
        *((name, np.int64) for name in ("forks", "waste")),
    ],
    align=True,
)

_TREES, _ENTRANCES, _EXITS = 60, 3, 12
"""Tried in an attempt, for each tree, and for each entrance."""


@kernel
def find_maze(work: Any, seed: int, index: int) -> int:
    """The length of the route, or 0 if no maze was found."""
    start(work.random, seed, index)
    for tree in range(_TREES):
        _grow(work)
        for _ in range(_ENTRANCES):
            entrance = work.entrances[below(work.random, work.entrance_count)]
            _hang(work, entrance)
            for _ in range(_EXITS):
                exit_cell = work.exits[below(work.random, work.exit_count)]
                # A route should cross the maze and not skirt it, but not every silhouette allows that.
                crosses = 2 * tree < _TREES
                if crosses and (work.x[entrance] - work.middle) * (work.x[exit_cell] - work.middle) > 0:
                    continue
                length = _walk_up(work, exit_cell, work.route)
                fits = work.min_route <= length <= work.max_route and _suits(work, exit_cell, length)
                if fits and (not crosses or _goes_inland(work, length)):
                    return int(length)
    return 0


@routine
def _grow(work: Any) -> None:
    """With each cell's parent, and the cells (`weight`) and levels (`height`) of its subtree."""
    for side in range(work.side_count):
        work.open[side] = 0
    for cell in range(work.cells):
        work.link_count[cell] = 0
        work.weight[cell] = work.height[cell] = 1
    work.queue[0] = below(work.random, work.cells)
    work.parent[work.queue[0]] = -1
    active, left = 1, work.cells - 1
    while left:
        cell, count = work.queue[active - 1], 0
        for way in range(work.degree[cell]):
            work.choices[count] = way
            count += work.link_count[work.neighbours[cell, way]] == 0
        if not count:
            active -= 1
            continue
        way = work.choices[below(work.random, count)]
        other = work.neighbours[cell, way]
        work.open[work.sides[cell, way]] = 1
        _link(work, cell, other)
        _link(work, other, cell)
        work.queue[active] = work.grown[left] = other
        work.parent[other] = cell
        if below(work.random, work.corridor) == 0:
            older = below(work.random, active)
            work.queue[active], work.queue[older] = work.queue[older], other
        active += 1
        left -= 1
    for at in range(1, work.cells):
        _add_subtree(work, work.parent[work.grown[at]], work.grown[at])


@inlined
def _link(work: Any, cell: int, other: int) -> None:
    work.links[cell, work.link_count[cell]] = other
    work.link_count[cell] += 1


@inlined
def _add_subtree(work: Any, cell: int, child: int) -> None:
    work.weight[cell] += work.weight[child]
    work.height[cell] = max(work.height[cell], work.height[child] + 1)


@inlined
def _walk_up(work: Any, cell: int, path: Any) -> int:
    """Write the cells from this one to the root, and count them."""
    length = 0
    while cell >= 0:
        path[length], cell = cell, work.parent[cell]
        length += 1
    return length


@routine
def _hang(work: Any, root: int) -> None:
    """Only the cells between the old root and the new have other subtrees."""
    for at in range(_walk_up(work, root, work.queue) - 1, -1, -1):
        cell = work.queue[at]
        work.parent[cell] = work.queue[at - 1] if at else -1
        work.weight[cell] = work.height[cell] = 1
        for way in range(work.link_count[cell]):
            if work.links[cell, way] != work.parent[cell]:
                _add_subtree(work, cell, work.links[cell, way])


@routine
def _suits(work: Any, exit_cell: int, length: int) -> bool:
    entrance, cell, onward = work.queue[0], exit_cell, -1
    forks = forwards = backwards = 0
    for at in range(length - 1, -1, -1):
        work.route[at], back = cell, work.parent[cell]
        deep = False
        # Most cells of a route are plain corridor.
        for way in range(work.link_count[cell] * (work.link_count[cell] > 2 or min(back, onward) < 0)):
            turn = work.links[cell, way]
            if turn != back and turn != onward:
                deep |= work.height[turn] >= work.fork_depth
                if onward >= 0 and _distance(work, turn, exit_cell) < _distance(work, onward, exit_cell):
                    forwards += work.weight[turn]
                if back >= 0 and _distance(work, turn, entrance) < _distance(work, back, entrance):
                    backwards += work.weight[turn]
        forks += deep and onward >= 0
        cell, onward = back, cell
    work.forks, work.waste = forks, min(forwards, backwards)
    return bool(forks >= work.min_forks and work.min_waste <= work.waste <= work.max_waste)


@routine
def _goes_inland(work: Any, length: int) -> bool:
    cells = 0
    for at in range(length):
        cells += work.inland[work.route[at]]
    return cells > 0


@inlined
def _distance(work: Any, cell: int, goal: int) -> int:
    across, down = np.int64(work.x[cell] - work.x[goal]), np.int64(work.y[cell] - work.y[goal])
    return int(across * across + down * down)

"""Proving a maze from its fields, with none of the search's code."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bookgen.puzzles.maze import levels
from bookgen.puzzles.maze.grid import DOWN, UP, Grid
from bookgen.puzzles.maze.lattices import CELL, whole_mask
from bookgen.puzzles.maze.models import Maze

Links = Sequence[Sequence[int]]


def fault(maze: Maze) -> str | None:
    if not _is_a_grid(maze) or maze.cells != len(maze.grid.centres):
        return "its cells are not those of its shape and size"
    grid, route = maze.grid, maze.route
    if not grid.inner.keys() >= set(maze.passages):
        return "a passage joins cells that are not neighbours"
    links: list[list[int]] = [[] for _ in range(maze.cells)]
    for one, other in maze.passages:
        links[one].append(other)
        links[other].append(one)
    if len(maze.passages) != maze.cells - 1 or sum(_layers(links, 0, set())) != maze.cells:
        return "its passages leave a loop, or a part that cannot be reached"
    if not (route and grid.door(route[0], UP) and grid.door(route[-1], DOWN)):
        return "its route does not run from the top edge to the bottom edge"
    if len(set(route)) < len(route) or any(other not in links[one] for one, other in pairwise(route)):
        return "its route crosses a wall, or turns back"
    return _level_fault(maze, grid, links)


def _is_a_grid(maze: Maze) -> bool:
    if not maze.mask:
        return True
    lengths = list(map(len, maze.mask))
    rings = (whole_mask("round", 2 * len(lengths) - odd, 0) for odd in (0, 1))
    fits = maze.shape != "round" or any(lengths == list(map(len, each)) for each in rings)
    return fits and CELL in "".join(maze.mask)


def _level_fault(maze: Maze, grid: Grid, links: Links) -> str | None:
    route, seen = maze.route, set(maze.route)
    if 100 * len(route) < levels.MIN_ROUTE * maze.cells:
        return "its route covers less than a tenth of its cells"
    turns = {
        cell: {turn: list(_layers(links, turn, seen)) for turn in links[cell] if turn not in seen}
        for cell in route
    }
    depth = levels.fork_depth(maze.cells)
    forks = sum(any(len(layers) >= depth for layers in turns[cell].values()) for cell in route[:-1])
    if forks != maze.forks or forks < levels.min_forks(maze.cells):
        return f"its route has {forks} forks"

    def wasted(walk: Sequence[int]) -> int:
        goal_x, goal_y = levels.spot(grid.centres[walk[-1]])

        def distance(cell: int) -> int:
            x, y = levels.spot(grid.centres[cell])
            return (x - goal_x) ** 2 + (y - goal_y) ** 2

        return sum(
            sum(layers)
            for cell, onward in pairwise(walk)
            for turn, layers in turns[cell].items()
            if distance(turn) < distance(onward)
        )

    waste = min(wasted(route), wasted(route[::-1]))
    if waste != maze.waste or 100 * waste // maze.cells not in levels.BANDS[maze.difficulty].waste:
        return f"a walker wastes {waste} cells, which is not what its fields and its level say"
    return None


def _layers(links: Links, first: int, seen: set[int]) -> Iterator[int]:
    """How many cells lie at each distance from `first`, apart from those `seen`, which they join."""
    layer = {first}
    while layer:
        yield len(layer)
        seen |= layer
        layer = {other for cell in layer for other in links[cell] if other not in seen}

"""Whether a variant's rule earns its place: without it, the puzzle must have several solutions."""

from collections.abc import Iterator
from dataclasses import replace

from bookgen.puzzles.sudoku.puzzle import Grid
from bookgen.puzzles.sudoku.shape import SAMURAI_CORNERS, SAMURAI_SIDE
from bookgen.puzzles.sudoku.solutions import count_solutions

_GUESSES = 5000
"""A second solution is found early if there is one."""


def needs_every_rule(grid: Grid) -> bool:
    return all(solved.found == 2 for solved in count_solutions(list(_relaxed(grid)), budget=_GUESSES))


def _relaxed(grid: Grid) -> Iterator[Grid]:
    """The puzzle with each of its rules dropped in turn."""
    for variant in grid.variants:
        others = tuple(other for other in grid.variants if other != variant)
        if variant == "jigsaw":
            # Regions that are the rows over again ask nothing.
            yield replace(grid, regions="".join(chr(ord("A") + row) * grid.size for row in range(grid.size)))
        elif variant == "samurai":
            # No grid may be solvable alone. A killer's cages cross the edges, which ties its grids together.
            for top, left in () if grid.cages else SAMURAI_CORNERS:
                starts = (SAMURAI_SIDE * (top + row) + left for row in range(9))
                yield Grid(size=9, variants=others, givens="".join(grid.givens[at : at + 9] for at in starts))
        # A killer of these levels has no givens, so it is nothing without its cages.
        elif variant != "killer":
            yield replace(grid, variants=others)

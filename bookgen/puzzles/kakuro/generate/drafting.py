"""The kernel that makes one attempt at a puzzle."""

from bookgen.jit import kernel
from bookgen.puzzles import chance
from bookgen.puzzles.kakuro.generate.filling import fill
from bookgen.puzzles.kakuro.generate.layouts import draw_layout
from bookgen.puzzles.kakuro.generate.work import Work
from bookgen.puzzles.kakuro.solve.state import State
from bookgen.puzzles.kakuro.solve.tables import Tables, list_runs


@kernel
def draft(work: Work, tables: Tables, state: State, seed: int, index: int) -> bool:
    """Into the tables, which say how large it is to be."""
    chance.start(work.random, seed, index)
    if not draw_layout(work, tables):
        return False
    list_runs(tables)
    return fill(work, tables, state)

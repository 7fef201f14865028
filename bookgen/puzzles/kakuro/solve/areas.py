"""The sum of an area that one cell joins to the rest of the grid.

Each empty cell of the area is counted once by the across sums and once by the down sums, but for the
joining cell, which only one of its runs brings in. So it is the difference between the two:

          4  11
      3 | a  b |          x = (3 + 19) - (4 + 11)
     19 | c  d  x ...
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.kakuro.solve.state import State, place
from bookgen.puzzles.kakuro.solve.tables import Tables
from bookgen.puzzles.latin.ladder.journal import HOUSE, note

_MAX_RUNS = 8
"""A reader would not add up more."""


@routine
def find_area(tables: Tables, state: State) -> bool:
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        for direction in range(2 if state.candidates[cell] else 0):
            count, difference = _enclose(tables, state, cell, direction), 0
            for member in range(count):
                run = state.queue[member]
                alike = tables.cell_runs[tables.run_cells[run, 0], direction] == run
                difference += state.rest[run] if alike else -state.rest[run]
                note(state, HOUSE, run, 0)
            if count:
                place(tables, state, cell, 1 << (difference - 1))
                return True
    return False


@inlined
def _enclose(tables: Tables, state: State, joint: int, direction: int) -> int:
    """Queue the runs that empty cells link to one of the joint's. Their count, or 0 if they are no area."""
    state.queue[0], outside = tables.cell_runs[joint, direction], tables.cell_runs[joint, 1 - direction]
    done, count = 0, 1
    while done < count:
        run = state.queue[done]
        done += 1
        for slot in range(tables.lengths[run]):
            cell, other = tables.run_cells[run, slot], tables.crossing[run, slot]
            is_new = cell != joint and state.candidates[cell] != 0
            for member in range(count):
                is_new &= state.queue[member] != other
            if is_new:
                if other == outside or count == _MAX_RUNS:
                    return 0
                state.queue[count] = other
                count += 1
    return count

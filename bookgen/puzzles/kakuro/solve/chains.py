"""Chains: suppose a candidate, and follow what each digit alone forces, until that rules the first out.

A node is a candidate, as `cell * 9 + digit - 1`. The search is breadth first, so the chain is a shortest.
"""

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.kakuro.solve.state import State, eliminate, ways
from bookgen.puzzles.kakuro.solve.tables import Tables
from bookgen.puzzles.latin.ladder.journal import CELL, NODE, note

_SHORTEST, _LONGEST = 4, 8
"""In cells. A chain goes round, and a reader must hold all of it in mind."""
_MAX_SUPPOSED = 3
"""A reader tries the candidates of a cell that has few."""


@routine
def find_chain(tables: Tables, state: State) -> bool:
    best, shortest = -1, _LONGEST + 1
    for index in range(tables.cell_count):
        cell = tables.cells[index]
        digits = state.candidates[cell] if popcount(state.candidates[cell]) <= _MAX_SUPPOSED else 0
        while digits and shortest > _SHORTEST:
            start = 9 * cell + lowest_bit(digits)
            digits &= digits - 1
            length, _ = _follow(tables, state, start, shortest - 1)
            if length:
                best, shortest = start, length
    if best < 0:
        return False
    _, node = _follow(tables, state, best, shortest)
    for place in range(shortest - 1, -1, -1):
        state.queue[place], node = node, state.parents[node]
    for place in range(shortest):
        cell, digit = divmod(state.queue[place], 9)
        note(state, CELL, cell, 1 << digit)
        note(state, NODE, cell, 1 << digit)
    eliminate(tables, state, best // 9, 1 << best % 9)
    state.extra = 2 * max(shortest - _SHORTEST, 0)
    return True


@routine
def _follow(tables: Tables, state: State, start: int, longest: int) -> tuple[int, int]:
    """The length and the last node of a chain that rules out its start. The length is 0 if there is none."""
    state.queue[0], state.parents[start] = start, start
    state.seen[start // 9] = 1 << start % 9
    done, count, length, last = 0, 1, 0, -1
    while done < count and length < longest and last < 0:
        length, layer_end = length + 1, count
        while done < layer_end and last < 0:
            count, closes = _spread(tables, state, state.queue[done], start, count)
            last = state.queue[done] if closes else -1
            done += 1
    for index in range(count):
        state.seen[state.queue[index] // 9] = 0
    return length * (last >= 0), last


@inlined
def _spread(tables: Tables, state: State, node: int, start: int, count: int) -> tuple[int, bool]:
    """Queue what the node forces. Returns the queue's length, and whether the node rules out the start."""
    cell, digit = divmod(node, 9)
    for direction in range(2):
        run = tables.cell_runs[cell, direction]
        usable, _ = ways(state.left[run] - 1, state.rest[run] - digit - 1, state.placed[run] | 1 << digit)
        for slot in range(tables.lengths[run]):
            other = tables.run_cells[run, slot]
            digits = state.candidates[other] & usable
            if other == cell:
                continue
            if other == start // 9:
                if not digits >> start % 9 & 1:
                    return count, True
            elif popcount(digits) == 1 and not digits & state.seen[other]:
                state.seen[other] |= digits
                state.queue[count] = 9 * other + lowest_bit(digits)
                state.parents[state.queue[count]] = node
                count += 1
    return count, False

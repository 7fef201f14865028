"""What the easy or the medium techniques leave open, found far faster than step by step.

A clue, which is a length and a sum, has at most twelve combinations. So any choice among them is a mask,
and a table answers each question about a run.
"""

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.puzzles.bits import popcount, widened
from bookgen.puzzles.kakuro.generate.work import QUEUE, Work
from bookgen.puzzles.kakuro.solve.tables import ANY_DIGIT, COMBINATIONS, FIRST, SUM_OF, Tables, partners

_HALF = 6


def _tabulate() -> tuple[np.ndarray, ...]:
    counts = np.diff(FIRST)
    starts, sizes = FIRST[:, :-1][counts > 0, None], counts[counts > 0, None]
    places = np.arange(2 * _HALF)
    listed = np.where(places < sizes, COMBINATIONS.take(starts + places, mode="clip"), 0)
    meets = (listed[:, None, :] & np.arange(ANY_DIGIT + 1, dtype=np.int16)[:, None]) != 0
    chosen = np.arange(1 << _HALF)[:, None] >> np.arange(_HALF) & 1
    both = np.where(listed, listed | (ANY_DIGIT ^ listed.astype(np.int64)) << 9, 0)
    return (
        (np.cumsum(counts > 0).reshape(counts.shape) - 1).astype(np.uint8),
        np.packbits(meets, axis=2, bitorder="little").view("<u2")[:, :, 0].copy(),
        np.bitwise_or.reduce(both.reshape(-1, 2, 1, _HALF) * chosen, axis=3).astype(np.int32),
        np.bitwise_or.reduce(listed, axis=1),
    )


# CLUES numbers each length and sum. By that number:
# _MEETING[clue, digits]      the combinations that have any of these digits
# _DIGITS[clue, half, choice] the digits in any of six combinations and, from bit 9, those that one lacks
# USABLE[clue]                the digits in any combination
CLUES, _MEETING, _DIGITS, USABLE = _tabulate()


@routine
def propagate(work: Work, tables: Tables, medium: bool) -> None:
    """From the clues alone, into `work.candidates`. A settled cell keeps its one candidate."""
    for index in range(tables.cell_count):
        cell = _index(tables.cells[index])
        across, down = _index(tables.cell_runs[cell, 0]), _index(tables.cell_runs[cell, 1])
        work.candidates[cell] = USABLE[work.clues[across]] & USABLE[work.clues[down]]
    for run in range(tables.run_count):
        work.queue[run], work.queued[run] = run, 1
    head, tail = 0, tables.run_count
    while head < tail:
        tail = _revise(work, tables, work.queue[head & (QUEUE - 1)], tail, medium)
        head += 1


@inlined
def _index(number: int) -> np.uint64:
    """Numba tests a signed index for counting from the end."""
    return np.uint64(np.uint16(number))


@inlined
def _revise(work: Work, tables: Tables, number: int, tail: int, medium: bool) -> int:
    """Narrow a run's cells, queue the runs that this bears on, and return the queue's new end."""
    run = _index(number)
    clue, length = work.clues[run], _index(tables.lengths[run])
    if length == 2:
        first, second = _index(tables.run_cells[run, 0]), _index(tables.run_cells[run, 1])
        one, other = widened(work.candidates[first]), widened(work.candidates[second])
        kept = one & partners(other, tables.sums[run])
        work.candidates[first], work.candidates[second] = kept, partners(kept, tables.sums[run])
        work.queued[run] = 0
        tail = _queue(work, tables.crossing[run, 0], kept != one, tail)
        return _queue(work, tables.crossing[run, 1], work.candidates[second] != other, tail)

    fitting, once, twice, placed, loose = -1, 0, 0, 0, 0
    for slot in range(length):
        digits = widened(work.candidates[_index(tables.run_cells[run, slot])])
        single = digits & (digits - 1) == 0
        fitting &= widened(_MEETING[clue, _index(digits)]) | -(not (single | medium))
        once, twice, placed = once | digits, twice | once & digits, placed | digits * single
        loose ^= digits
    fitting &= ~widened(_MEETING[clue, _index((ANY_DIGIT ^ once) * medium)])
    both = _DIGITS[clue, 0, fitting & 63] | _DIGITS[clue, 1, fitting >> _HALF & 63]
    usable, lone = both & ANY_DIGIT & ~placed, ~(both >> 9 | twice)
    # With two cells open, the exclusive or of all the candidates gives each the other's.
    paired = length - popcount(placed) == 2
    rest = tables.sums[run] - SUM_OF[_index(placed)]
    changed = False
    for slot in range(length):
        cell = _index(tables.run_cells[run, slot])
        digits = widened(work.candidates[cell])
        kept = digits & usable & (partners(loose ^ placed ^ digits, rest) | -(not paired))
        kept = kept & lone if kept & lone else kept
        kept = digits if digits & (digits - 1) == 0 else kept
        work.candidates[cell] = kept
        tail = _queue(work, tables.crossing[run, slot], kept != digits, tail)
        changed |= kept != digits
    work.queued[run] = 0
    return _queue(work, number, changed, tail)


@inlined
def _queue(work: Work, run: int, wanted: bool, tail: int) -> int:
    """With no branch, which the processor could not predict."""
    work.queue[tail & (QUEUE - 1)] = run
    is_new: bool = wanted & (work.queued[_index(run)] == 0)
    work.queued[_index(run)] |= wanted
    return tail + is_new

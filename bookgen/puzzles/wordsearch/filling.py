"""Filling the cells that no word uses, and mending whatever the filler spells by chance."""

from typing import Any

from bookgen.jit import inlined, routine
from bookgen.puzzles.chance import below
from bookgen.puzzles.wordsearch.levels import MAX_HIDDEN
from bookgen.puzzles.wordsearch.placing import starts
from bookgen.puzzles.wordsearch.work import ORIGIN, PAIRS, STEPS, STRIDE

_DECOY_TRIES = 12
_SWAPPING_PASSES, _PASSES = 30, 150


@routine
def fill(work: Any, bag: Any, distinct: int) -> bool:
    """The message, then decoys, then letters from the bag. False if the message has no room.

    The bag begins with the `distinct` letters of the list. Each is used once, so that a rare one, such as
    Ñ, does not mark its word.
    """
    written, work.filler_count = 0, 0
    for row in range(work.side):
        for cell in range(ORIGIN + row * STRIDE, ORIGIN + row * STRIDE + work.side):
            work.is_filler[cell] = not work.grid[cell] and written == work.message_length
            if work.is_filler[cell]:
                work.filler[work.filler_count] = cell
                work.filler_count += 1
            elif not work.grid[cell]:
                work.grid[cell] = work.message[written]
                written += 1
    room = work.filler_count - distinct
    for decoy in range(work.count * work.decoys // 4):
        room -= _lay_decoy(work, decoy % work.count, room)
    dealt = 0
    for at in range(work.filler_count):
        other = at + below(work.random, work.filler_count - at)
        work.filler[at], work.filler[other] = work.filler[other], work.filler[at]
        if not work.grid[work.filler[at]]:
            work.grid[work.filler[at]] = bag[dealt if dealt < distinct else below(work.random, len(bag))]
            dealt += 1
    return bool(written == work.message_length)


@routine
def _lay_decoy(work: Any, word: int, room: int) -> int:
    """A word's first three or four letters, if they find a place. Returns the cells that it took."""
    length = min(work.length[word] - 1, 3 + below(work.random, 2))
    for _ in range(_DECOY_TRIES if 2 <= length <= room else 0):
        direction = below(work.random, work.directions)
        corner, rows, columns = starts(work, length, direction)
        first = corner + below(work.random, rows) * STRIDE + below(work.random, columns)
        empty, agree = 0, 0
        for at in range(length):
            letter = work.grid[first + at * STEPS[direction]]
            empty += letter == 0
            agree += letter == work.pattern[word, at]
        if empty and empty + agree == length:
            for at in range(length):
                work.grid[first + at * STEPS[direction]] = work.pattern[word, at]
            return empty
    return 0


@inlined
def _pair(first: int, second: int) -> int:
    return (first & 31) << 5 | second & 31


@routine
def file_patterns(work: Any, row: int, start: int, stop: int) -> None:
    """Index them in one row of the tables. Row 1 starts as a copy of row 0."""
    for pair in range(PAIRS):
        work.head[row, pair] = work.head[0, pair] if row else -1
        work.thirds[row, pair] = work.thirds[0, pair] if row else 0
    for each in range(start, stop):
        pair, third = _pair(work.pattern[each, 0], work.pattern[each, 1]), work.pattern[each, 2]
        work.next[each], work.head[row, pair] = work.head[row, pair], each
        work.thirds[row, pair] |= 1 << (third & 31) if third else 0xFFFFFFFF


@routine
def mend(work: Any, bag: Any) -> int:
    """Change the filler until a whole pass finds nothing astray. Returns -1, or the pattern that stays."""
    file_patterns(work, 1, 0, work.count)
    grid, stray = work.grid, -1
    for done in range(_PASSES):
        stray = -1
        for direction in range(8):
            step = STEPS[direction]
            for row in range(work.side):
                for cell in range(ORIGIN + row * STRIDE, ORIGIN + row * STRIDE + work.side):
                    pair = _pair(grid[cell], grid[cell + step])
                    if work.thirds[1, pair] >> (grid[cell + 2 * step] & 31) & 1:
                        found = _stray_at(work, work.head[1, pair], cell, direction)
                        if found >= 0:
                            stray = found
                            if not _spoil(work, cell, step, work.length[found], bag, done < _SWAPPING_PASSES):
                                return stray
        if stray < 0:
            break
    return stray


@routine
def _stray_at(work: Any, pattern: int, first: int, direction: int) -> int:
    """A pattern of this chain that is spelled from here and should not be, or -1."""
    step, axis = STEPS[direction], direction & 3
    while pattern >= 0:
        at, length = 0, work.length[pattern]
        while at < length and work.grid[first + at * step] == work.pattern[pattern, at]:
            at += 1
        if at == length:
            owner = work.owner[first, axis]
            inside = owner and owner == work.owner[first + (length - 1) * step, axis]
            if not (inside and (pattern >= MAX_HIDDEN or owner == pattern + 1)):
                return pattern
        pattern = work.next[pattern]
    return -1


@routine
def _spoil(work: Any, first: int, step: int, length: int, bag: Any, swapping: bool) -> bool:
    """Change one filler cell of a stretch, if it has any. A swap keeps the filler's rare letters."""
    offset = below(work.random, length)
    for at in range(offset, offset + length):
        cell = first + at % length * step
        if work.is_filler[cell]:
            if swapping:
                other = work.filler[below(work.random, work.filler_count)]
                work.grid[cell], work.grid[other] = work.grid[other], work.grid[cell]
            else:
                work.grid[cell] = bag[below(work.random, len(bag))]
            return True
    return False

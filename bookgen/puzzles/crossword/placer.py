"""The search for a tight layout of crossing words, by ruin and repair.

Each round lifts the words near a random cell, and any that are cut off by that. It then puts back what it
can, each word where it crosses most. A round that scores much worse is undone.

A line is a row or a column, held as bits, so one pass over a word's letters finds all its starts:

    the line        . . . A . . . .      A belongs to a word that crosses the line
    the next line   . . . x . . x .      a new letter may not stand beside an x
    open            1 1 1 0 1 1 0 1
    CAT starts      0 0 1 0 0 0 0 0      each of its letters is open or already there, and one is there
"""

from typing import Any, TypeAlias

import numpy as np

from bookgen.jit import inlined, kernel, routine
from bookgen.puzzles import chance
from bookgen.puzzles.bits import lowest_bit, popcount
from bookgen.puzzles.crossword.sections import MAX_SIZE
from bookgen.puzzles.wordlists.section import MAX_WORDS

Work: TypeAlias = Any
"""A record of `WORK`."""

UNPLACED = -1
LINES = MAX_SIZE + 2
"""For each direction. The first, and the one after the grid's last, stay empty."""
ALPHABET = 1024

WORK = np.dtype(
    [
        ("random", np.uint64, 1),
        ("word_count", np.int64),
        ("lengths", np.int64, MAX_WORDS),
        ("letters", np.int16, (MAX_WORDS, MAX_SIZE)),
        # A place is line * 64 + start. Rows are the lines from 1, and columns those from LINES + 1.
        ("best", np.int64, MAX_WORDS),
        ("kept", np.int64, MAX_WORDS),
        ("places", np.int64, MAX_WORDS),
        ("order", np.uint16, MAX_WORDS),
        # By line: cells with a letter, those of them that the line may cross, and where each letter is.
        ("filled", np.int64, 2 * LINES),
        ("crossable", np.int64, 2 * LINES),
        ("holding", np.int64, (2 * LINES, ALPHABET)),
        ("placed", np.int64),
        ("worth", np.int64),
    ],
    align=True,
)

_CROSSING, _SHORTFALL, _TOLERANCE = 5, 40, 5
"""What a crossing adds, a missing word costs and a round may lose, where a letter adds 1."""


@kernel
def improve(work: Work, rows: int, columns: int, needed: int, most: int, rounds: int) -> int:
    """Better the layout in `best`, which may be empty or made for a smaller grid. Returns its entries."""
    best_score = kept_score = -(1 << 30)
    best_count = 0
    _copy(work, work.best, work.kept)
    for turn in range(rounds):
        _clear(work)
        reach = 1 + chance.below(work.random, 3) if turn else -1
        _keep_all_but(work, rows, columns, reach)
        _add_words(work, rows, columns, most)
        score = work.worth - _SHORTFALL * max(needed - work.placed, 0)
        if score >= kept_score - chance.below(work.random, _TOLERANCE + 1):
            kept_score = score
            _copy(work, work.places, work.kept)
        count, best = min(work.placed, needed), min(best_count, needed)
        if count > best or (count == best and score > best_score):
            best_score, best_count = score, work.placed
            _copy(work, work.places, work.best)
    _clear(work)
    return best_count


@inlined
def _copy(work: Work, source: Any, target: Any) -> None:
    for word in range(work.word_count):
        target[word] = source[word]


@inlined
def _crossing_line(line: int, cell: int) -> int:
    return cell + 1 + (LINES if line < LINES else 0)


@routine
def _clear(work: Work) -> None:
    for word in range(work.word_count):
        if work.places[word] != UNPLACED:
            line, start = work.places[word] >> 6, work.places[word] & 63
            for at in range(work.lengths[word]):
                work.holding[_crossing_line(line, start + at), work.letters[word, at]] = 0
            work.places[word] = UNPLACED
    for line in range(2 * LINES):
        work.filled[line] = work.crossable[line] = 0
    work.placed = work.worth = 0


@routine
def _put(work: Work, word: int, place: int) -> None:
    line, start, length = place >> 6, place & 63, work.lengths[word]
    span, bit = (1 << length) - 1 << start, 1 << line % LINES - 1
    for at in range(length):
        other = _crossing_line(line, start + at)
        if not work.filled[other] & bit:
            work.filled[other] |= bit
            work.crossable[other] |= bit
            work.holding[other, work.letters[word, at]] |= bit
    work.worth += length + _CROSSING * popcount(work.filled[line] & span)
    work.filled[line] |= span
    work.crossable[line] &= ~span
    work.places[word] = place
    work.placed += 1


@inlined
def _starts(work: Work, word: int, line: int, room: int) -> int:
    """Where in a line of `room` cells the word crosses another and touches nothing else."""
    length, filled, crossable = work.lengths[word], work.filled[line], work.crossable[line]
    if not crossable or length > room:
        return 0
    open_cells = ~(filled | work.filled[line - 1] | work.filled[line + 1])
    starts = (2 << room - length) - 1 & ~(filled << 1) & ~(filled >> length)
    crossing = 0
    for at in range(length):
        there = work.holding[line, work.letters[word, at]] & crossable
        starts &= (open_cells | there) >> at
        crossing |= there >> at
    return int(starts & crossing)


@routine
def _keep_all_but(work: Work, rows: int, columns: int, reach: int) -> None:
    """Lay out one connected part of `kept`, without the words within `reach` of a random cell."""
    row, column = chance.below(work.random, rows), chance.below(work.random, columns)
    chance.shuffle_range(work.random, work.order, work.word_count)
    before = -1
    while work.placed > before:
        before = work.placed
        for turn in range(work.word_count):
            word = work.order[turn]
            if work.kept[word] == UNPLACED or work.places[word] != UNPLACED:
                continue
            line, start = work.kept[word] >> 6, work.kept[word] & 63
            beside, along, room = (row, column, columns) if line < LINES else (column, row, rows)
            past_ends = max(start - along, along - (start + work.lengths[word] - 1), 0)
            if abs(line % LINES - 1 - beside) + past_ends <= reach:
                continue
            if not work.placed or _starts(work, word, line, room) >> start & 1:
                _put(work, word, work.kept[word])


@routine
def _add_words(work: Work, rows: int, columns: int, most: int) -> None:
    """Long words mostly go first, while there is room. Short ones first get more into a small grid."""
    short_first = chance.below(work.random, 3) == 0
    for sweep in range(3):
        shortest, longest = (0, 4 + 2 * sweep * sweep) if short_first else (8 - 4 * sweep, MAX_SIZE)
        for turn in range(work.word_count):
            word = work.order[turn]
            is_due = shortest <= work.lengths[word] <= longest
            if is_due and work.places[word] == UNPLACED and work.placed < most:
                place = _best_place(work, word, rows, columns)
                if place != UNPLACED:
                    _put(work, word, place)


@routine
def _best_place(work: Work, word: int, rows: int, columns: int) -> int:
    length = work.lengths[word]
    if not work.placed and length <= columns:
        return (1 + chance.below(work.random, rows)) * 64 + chance.below(work.random, columns - length + 1)
    best, best_score = UNPLACED, 0
    for index in range(rows + columns):
        line, room = (index + 1, columns) if index < rows else (LINES + 1 + index - rows, rows)
        starts = _starts(work, word, line, room)
        while starts:
            start = lowest_bit(starts)
            starts &= starts - 1
            crossings = popcount(work.filled[line] >> start & (1 << length) - 1)
            score = crossings * 256 + chance.below(work.random, 256)
            if score > best_score:
                best, best_score = line * 64 + start, score
    return best

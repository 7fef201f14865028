"""Choosing a grid's words and laying them in it, the longest first."""

from typing import Any

import numpy as np

from bookgen.jit import inlined, routine
from bookgen.puzzles.chance import below, shuffle_range
from bookgen.puzzles.wordsearch.levels import DIRECTIONS
from bookgen.puzzles.wordsearch.work import CELLS, ORIGIN, STEPS, STRIDE

_PACKED_CHOICES = 200


@routine
def choose_words(work: Any, words: Any, lengths: Any, most_letters: int) -> None:
    """At random, but long ones give way to short ones until their letters are few enough."""
    order, count = work.order, work.count
    shuffle_range(work.random, order, len(lengths))
    while True:
        letters, longest, shorter = 0, 0, -1
        for at in range(count):
            letters += lengths[order[at]]
            if lengths[order[at]] > lengths[order[longest]]:
                longest = at
        for at in range(count, len(lengths)):
            if lengths[order[at]] < lengths[order[longest]]:
                shorter = at
        if letters <= most_letters or shorter < 0:
            break
        order[longest], order[shorter] = order[shorter], order[longest]
    for at in range(1, count):
        while at and lengths[order[at]] > lengths[order[at - 1]]:
            order[at], order[at - 1] = order[at - 1], order[at]
            at -= 1
    for word in range(count):
        work.length[word] = lengths[order[word]]
        for at in range(STRIDE):
            work.pattern[word, at] = words[order[word], at]


@routine
def place_words(work: Any, packed: bool) -> int:
    """How many found a place. The directions take turns, so that each gets its share.

    A `packed` grid seeks crossings at any level, to make room.
    """
    for cell in range(CELLS):
        work.grid[cell] = 0
        for axis in range(4):
            work.owner[cell, axis] = 0
    choices = _PACKED_CHOICES if packed else work.choices
    for word in range(work.count):
        if word % work.directions == 0:
            shuffle_range(work.random, work.turns, work.directions)
        first, direction = -1, 0
        for turn in range(word, word + work.directions):
            direction = work.turns[turn % work.directions]
            first = _best_start(work, word, direction, choices)
            if first >= 0:
                break
        if first < 0:
            return word
        step = STEPS[direction]
        for at in range(work.length[word]):
            work.grid[first + at * step] = work.pattern[word, at]
            work.owner[first + at * step, direction & 3] = word + 1
        work.placed[word, 0], work.placed[word, 1] = work.order[word], first
        work.placed[word, 2] = first + (work.length[word] - 1) * step
    return int(work.count)


@inlined
def starts(work: Any, length: int, direction: int) -> tuple[int, int, int]:
    """The rectangle in which a word can begin: its top left cell, its rows and its columns."""
    down, across = DIRECTIONS[direction]
    corner = ORIGIN + (length - 1) * ((down < 0) * STRIDE + (across < 0))
    return corner, work.side - (length - 1) * abs(down), work.side - (length - 1) * abs(across)


@routine
def _best_start(work: Any, word: int, direction: int, choices: int) -> int:
    """Some places are tried at random, and only if none of them is free, all in turn. -1 for none."""
    corner, rows, columns = starts(work, work.length[word], direction)
    # A message that had the top rows to itself could be read at once.
    near = 1 + word // 3 if work.message_length and word % 2 else rows
    best, most, found = -1, -1, 0
    for _ in range(12 + 2 * choices):
        first = corner + below(work.random, min(rows, near)) * STRIDE + below(work.random, columns)
        crossings = _crossings(work, word, first, direction)
        if crossings == 0 or (crossings > 0 and choices):
            found += 1
            if crossings > most:
                best, most = first, crossings
            if found >= choices:
                break
    if best >= 0:
        return best
    offset = below(work.random, rows * columns)
    for place in range(offset, offset + rows * columns):
        first = corner + place // columns % rows * STRIDE + place % columns
        crossings = _crossings(work, word, first, direction)
        if crossings == 0 or (crossings > 0 and choices):
            return first
    return -1


@inlined
def _crossings(work: Any, word: int, first: int, direction: int) -> int:
    """-1 if the word cannot lie there. Two words never share a letter along one line."""
    crossings, clashes, step = 0, 0, STEPS[direction]
    # With no branch in the loop, since none could be predicted.
    for at in range(work.length[word]):
        cell = np.uint64(first + at * step)
        taken = work.grid[cell] != 0
        crossings += taken
        clashes |= (taken & (work.grid[cell] != work.pattern[word, at])) | work.owner[cell, direction & 3]
    return -1 if clashes or crossings == work.length[word] else crossings

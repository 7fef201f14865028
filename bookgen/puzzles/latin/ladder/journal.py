"""The record of a solve, from which effort, hints and explanations are all worked out.

An event is one integer. A step is a run of events closed by `STEP`.

     63            24 23             8 7      0
    |      what      |      where     |  kind  |
"""

from typing import Any

from bookgen.jit import inlined

PLACED = 0  # cell, digit mask
ELIMINATED = 1  # cell, digit mask
CELL = 2  # a cell of the pattern, and its candidates that belong to it
HOUSE = 3  # a house of the pattern
DIGITS = 4  # the mask of the digits that the step is about
TOTAL = 5  # what the pattern's cells add up to, or a cage's target
NODE = 6  # cell, digit mask: the next candidate of a chain whose links are strong, weak, strong...
STEP = 7  # technique index, rating in tenths

WHERE_SHIFT, WHAT_SHIFT = 8, 24
KIND_MASK, WHERE_MASK = 0xFF, 0xFFFF

MAX_EVENTS = 1 << 17
MAX_EVENTS_OF_STEP = 1 << 11


@inlined
def note(state: Any, kind: int, where: int, what: int) -> None:
    state.events[state.event_count] = kind | where << WHERE_SHIFT | what << WHAT_SHIFT
    state.event_count += 1


def unpack(event: int) -> tuple[int, int, int]:
    return event & KIND_MASK, event >> WHERE_SHIFT & WHERE_MASK, event >> WHAT_SHIFT


read = inlined(unpack)
"""`unpack`, for compiled code."""

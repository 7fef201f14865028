"""Steps in plain words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from bookgen.puzzles.api.grade import BEYOND_LADDER, Candidate, ExplainedStep, technique_key
from bookgen.puzzles.latin.shape import BLANK, DIGITS
from bookgen.puzzles.latin.steps import Step
from bookgen.words import Words, listed

CellName = Callable[[int], str]


def technique_name(name: str, words: Words, size: int = 9) -> str:
    """Some are named for what a row adds up to."""
    return words(technique_key(name), total=size * (size + 1) // 2)


def cell_name(cell: int, columns: int, words: Words, key: str = "place_cell") -> str:
    return words(key, row=cell // columns + 1, column=cell % columns + 1)


def argue(
    step: Step,
    reason: str,
    words: Words,
    name_of: CellName,
    houses: Sequence[str],
    names: Sequence[str] = DIGITS,
    **more: object,
) -> str:
    """Why the step holds, by the sentence `step_<reason>`, and what it gains.

    `houses` says what the step's houses are called, and `names` each digit. `more` fills other placeholders.
    """
    chain = [link.start for link in step.links[:1]] + [link.end for link in step.links]
    claims = [
        words("step_is" if index % 2 else "step_is_not", cell=name_of(cell), digit=names[digit - 1])
        for index, (cell, digit) in enumerate(chain)
    ]
    lists = {
        "cells": [name_of(cell) for cell in step.cells],
        "digits": _named(step.digits, names),
        "pool": _named((digit for _, digit in step.pattern), names),
        "struck": _named((digit for _, digit in step.eliminations), names),
        "houses": houses,
        "house": houses[:1],
        "cover": houses[1:2],
        "target": houses[2:3],
        "premise": claims[:1],
        "consequences": claims[1:],
    }
    values = {name: listed(items, words) for name, items in lists.items() if items}
    why = words(f"step_{reason}", total=step.total, **values, **more)
    if step.placement:
        cell, digit = step.placement
        return words("step_places", reason=why, cell=name_of(cell), digit=names[digit - 1])
    return words("step_removes", reason=why, removals=removals(step.eliminations, name_of, words, names))


def concluded(steps: list[ExplainedStep], givens: str, words: Words) -> list[ExplainedStep]:
    """With a last step that says so, if they leave cells empty."""
    empty = givens.count(BLANK) - sum(step.placement is not None for step in steps)
    return (
        [*steps, ExplainedStep(BEYOND_LADDER, words("step_beyond_ladder", count=empty))] if empty else steps
    )


def _named(digits: Iterable[int], names: Sequence[str]) -> list[str]:
    return [names[digit - 1] for digit in sorted(set(digits))]


def removals(eliminations: Iterable[Candidate], name_of: CellName, words: Words, names: Sequence[str]) -> str:
    digits_by_cell = defaultdict(list)
    for cell, digit in sorted(eliminations):
        digits_by_cell[cell].append(digit)
    cells_by_digits = defaultdict(list)
    for cell, digits in digits_by_cell.items():
        cells_by_digits[listed(_named(digits, names), words)].append(name_of(cell))
    return words("step_removal_joiner").join(
        words("step_removal", digits=digits, cells=listed(cells, words))
        for digits, cells in cells_by_digits.items()
    )

"""Steps, and the flaws of grids that cannot be solved, in plain words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bookgen.puzzles.api.grade import Candidate
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.sudoku.explain.places import Places, listed
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Grid
from bookgen.words import Words

_TECHNIQUES_BY_REASON = {
    "last_cell": "last-cell",
    "hidden_single": "hidden-single-box hidden-single-line",
    "naked_single": "naked-single",
    "intersection": "pointing claiming",
    "direct_intersection": "direct-pointing direct-claiming",
    "confined": "hidden-pair hidden-triple hidden-quad common-neighbour",
    "direct_subset": "direct-hidden-pair direct-hidden-triple",
    "naked_subset": "naked-pair naked-triple naked-quad",
    "fish": "x-wing swordfish jellyfish",
    "grouped": "empty-rectangle grouped-links three-strong-links",
    "chain": "skyscraper two-string-kite turbot-fish x-chain xy-chain forcing-chain",
    "wing": "xy-wing xyz-wing wxyz-wing vwxyz-wing uvwxyz-wing",
    "loop": "unique-rectangle unique-loop",
    "bug": "bug",
    "cage_remainder": "cage-remainder",
    "cage_combination": "cage-combination",
    "cage_fit": "cage-fit",
    "cage_pointing": "cage-pointing",
    "rule_of_45": "rule-of-45 rule-of-45-pair rule-of-45-group",
}
REASONS = {name: reason for reason, names in _TECHNIQUES_BY_REASON.items() for name in names.split()}
"""The form of argument that each technique makes. Its sentence has the key `step_<reason>`."""


def technique_name(name: str, words: Words) -> str:
    return words(technique_key(name))


def technique_key(name: str) -> str:
    return f"technique_{name.replace('-', '_')}"


def explain_step(step: Step, grid: Grid, words: Words) -> str:
    return words("step", technique=technique_name(step.technique, words), argument=argue(step, grid, words))


def argue(step: Step, grid: Grid, words: Words, names: Sequence[str] = DIGITS) -> str:
    """Why the step holds, and what it gains. `names` says what each digit is called."""
    places = Places(grid, words)
    houses = [places.house(places.shape.houses[house]) for house in step.houses]
    chain = [link.start for link in step.links[:1]] + [link.end for link in step.links]
    claims = [
        words("step_is" if index % 2 else "step_is_not", cell=places.cell(cell), digit=names[digit - 1])
        for index, (cell, digit) in enumerate(chain)
    ]
    lists = {
        "cells": [places.cell(cell) for cell in step.cells],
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
    reason = words(f"step_{_reason(step)}", total=step.total, **values)
    if step.placement:
        cell, digit = step.placement
        return words("step_places", reason=reason, cell=places.cell(cell), digit=names[digit - 1])
    return words("step_removes", reason=reason, removals=_removals(step.eliminations, places, words, names))


def flaw_of(grid: Grid, solutions: int | None) -> str:
    """Why a grid with this many solutions, or an unknown number, is no puzzle."""
    if solutions is None:
        return "the search gave up before it could count the solutions"
    return "it has several solutions" if solutions else _clash(grid) or "it has no solution"


def _named(digits: Iterable[int], names: Sequence[str]) -> list[str]:
    return [names[digit - 1] for digit in sorted(set(digits))]


def _reason(step: Step) -> str:
    reason = REASONS[step.technique]
    if reason != "loop":
        return reason
    if step.houses:
        return "loop_subset"
    losers = {cell for cell, _ in step.eliminations}
    if not losers <= set(step.cells):
        return "loop_extra"
    return "loop" if len(losers) == 1 else "loop_locked"


def _removals(eliminations: Iterable[Candidate], places: Places, words: Words, names: Sequence[str]) -> str:
    digits_by_cell = defaultdict(list)
    for cell, digit in sorted(eliminations):
        digits_by_cell[cell].append(digit)
    cells_by_digits = defaultdict(list)
    for cell, digits in digits_by_cell.items():
        cells_by_digits[listed(_named(digits, names), words)].append(places.cell(cell))
    return words("step_removal_joiner").join(
        words("step_removal", digits=digits, cells=listed(cells, words))
        for digits, cells in cells_by_digits.items()
    )


def _clash(grid: Grid) -> str | None:
    places = Places(grid, Words())
    units = [(house.cells, places.house(house)) for house in places.shape.houses]
    units += [(cage.cells, places.cage(cage)) for cage in grid.cages or ()]
    for cells, name in units:
        first_with: dict[str, int] = {}
        for cell in cells:
            given = grid.givens[cell]
            if given != BLANK and (other := first_with.setdefault(given, cell)) != cell:
                pair = f"{places.cell(other)} and {places.cell(cell)}"
                return f"its givens clash, so it has no solution: {given} is twice in {name}, at {pair}"
    return None

"""Steps, and the flaws of grids that cannot be solved, in plain words."""

from collections.abc import Sequence

from bookgen.puzzles.api.grade import FLAWS
from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic import explanation
from bookgen.puzzles.logic.explanation import technique_name
from bookgen.puzzles.sudoku.explain.places import PlaceNames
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


def explain_step(step: Step, grid: Grid, words: Words) -> str:
    technique = technique_name(step.technique, words, grid.size)
    return words("step", technique=technique, argument=argue(step, grid, words))


def argue(step: Step, grid: Grid, words: Words, names: Sequence[str] = DIGITS) -> str:
    """Why the step holds, and what it gains. `names` says what each digit is called."""
    places = PlaceNames(grid, words)
    houses = [places.house(places.shape.houses[house]) for house in step.houses]
    return explanation.argue(step, _reason(step), words, places.cell, houses, names)


def flaw_of(grid: Grid, solutions: int | None) -> str:
    """Why a grid with this many solutions, or an unknown number, is no puzzle."""
    return (solutions == 0 and _clash(grid)) or FLAWS[solutions]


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


def _clash(grid: Grid) -> str | None:
    places = PlaceNames(grid, Words())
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

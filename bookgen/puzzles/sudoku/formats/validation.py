"""Compiled code trusts its input, so a grid that did not come from the reader is checked here first."""

import re

from bookgen.errors import InputError, Problem
from bookgen.puzzles.sudoku.formats.records import grid_from, record_of
from bookgen.puzzles.sudoku.puzzle import Grid

_CLASSIC = re.compile(r"[1-9.]{81}")


def flaw_in_form(grid: Grid) -> Problem | None:
    """A grid is well formed if reading its fields gives it back."""
    posed = (grid.size, grid.variants, grid.givens, grid.regions, grid.cages)
    if posed == (9, (), grid.givens, None, None) and _CLASSIC.fullmatch(grid.givens):
        return None
    cages = [{"sum": cage.sum, "cells": cage.cells} for cage in grid.cages or ()]
    fields = {"size": grid.size, "variants": [*grid.variants], "regions": grid.regions, "cages": cages}
    try:
        read = grid_from({**record_of(fields.items()), "givens": grid.givens})
    except InputError as error:
        return error.problems[0]
    if posed != (read.size, read.variants, read.givens, read.regions, read.cages):
        return Problem("the puzzle's size, variants and cells do not agree", "write them as bookgen does")
    return None

"""The Sudoku of ipuz (ipuz.org), in bookgen's own fields."""

import re
from collections.abc import Mapping
from typing import Any

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS

_KIND = re.compile(r"https?://ipuz\.org/sudoku(?:/wordoku|/(diagonal|hyper|jigsaw|killer)sudoku)?(?:#\d+)?")


def from_ipuz(ipuz: Mapping[str, Any]) -> dict[str, Any]:
    try:
        return _fields(ipuz)
    except (LookupError, TypeError, AttributeError):
        raise InputError.of("this ipuz has a missing or malformed field", "export it again") from None


def _fields(ipuz: Mapping[str, Any]) -> dict[str, Any]:
    kinds = [_KIND.fullmatch(kind) for kind in ipuz["kind"]]
    if not all(kinds) or any(cage.get("operator", "+") != "+" for cage in ipuz.get("cages", ())):
        raise InputError.of(f"this ipuz is of a kind that is not read: {ipuz['kind'][-1]}", "use a Sudoku")
    size, variants = len(ipuz["puzzle"]), [kind[1] for kind in kinds if kind and kind[1]]
    digits = dict(zip(ipuz.get("charset", ""), DIGITS, strict=False))
    givens = [cell.get("given") if isinstance(cell, dict) else cell for row in ipuz["puzzle"] for cell in row]
    cells = [BLANK if each == ipuz.get("empty", 0) else digits.get(str(each), each) for each in givens]
    zones = [_cells(zone, size) for zone in ipuz.get("zones", ())]
    regions = {}
    if "jigsaw" in variants or not ipuz.get("boxes", True):
        regions = {cell: name for name, zone in zip(DIGITS[:size], zones, strict=False) for cell in zone}
        variants, zones = [*variants, "jigsaw"], zones[size:]
    if len(zones) > 2 * ("diagonal" in variants) + 4 * ("hyper" in variants):
        raise InputError.of("this ipuz has zones that its kind does not name", "name its variant under kind")
    cages = [{"sum": cage["value"], "cells": _cells(cage, size)} for cage in ipuz.get("cages", ())]
    names = [regions[cell] for cell in sorted(regions)]
    return {"givens": cells, "variants": variants, "regions": names, "cages": cages}


def _cells(group: Mapping[str, Any], size: int) -> list[int]:
    """A place is a column and a row, from 1. A `rect` gives two corners."""
    left, top, right, bottom = (group.get("rect", (1, 1, 0, 0))[at] for at in range(4))
    sides = range(1, min(size, len(DIGITS)) + 1)
    cells = {(x, y): (y - 1) * size + x - 1 for y in sides for x in sides}
    block = [(x, y) for x, y in cells if left <= x <= right and top <= y <= bottom]
    return [cells[place[0], place[1]] for place in (*block, *group.get("cells", ()))]

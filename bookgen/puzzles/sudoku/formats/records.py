"""Puzzles with named fields: the rows of a table under its header, and JSON objects."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, get_args

from bookgen.errors import InputError
from bookgen.fields import suggest
from bookgen.puzzles.api.codec import AS_WRITTEN, OtherKinds
from bookgen.puzzles.api.section import Puzzle
from bookgen.puzzles.sudoku.formats.cells import BLANKS, DAMAGED, FULL, NUMBERED, SAMURAI, grid_of
from bookgen.puzzles.sudoku.formats.ipuz import from_ipuz
from bookgen.puzzles.sudoku.puzzle import BLANK, Cage, Grid, Variant
from bookgen.puzzles.sudoku.shape import shape_of

Record = Mapping[str, Any]

PUZZLE_NAME = re.compile("givens|puzzles?|quiz(zes)?|question|grid|board|sudoku|task")
_VARIANTS: tuple[Variant, ...] = get_args(Variant)
_NOTHING = ("", "none", "null", "na", "n/a", "nan", "-", "classic")
_CAGE = re.compile(r"(\d{1,3})[:=](\d{1,3}(?:\+\d{1,3})*)")


def record_of(fields: Iterable[tuple[str, Any]]) -> Record:
    """Fields by their names in lower case, without the empty ones or a spreadsheet's marks of text."""
    record = {}
    for name, value in fields:
        kept = value.strip().lstrip("'=").strip('"') if isinstance(value, str) else value
        if kept not in (None, []) and not (isinstance(kept, str) and kept.lower() in _NOTHING):
            record[name.strip().lower()] = kept
    return record


def json_objects(line: str, following: Iterator[str]) -> list[Record]:
    """The objects that start on this line, or the puzzles of an edition. They may run on."""
    lines, depth = [line], _braces_opened(line) if line.rstrip().endswith(tuple("{[,")) else 0
    while depth > 0 and (more := next(following, None)) is not None:
        lines.append(more)
        depth += _braces_opened(more)
    try:
        items = json.loads("[{}]".format("\n".join(lines).removeprefix("ipuz(").strip("[],); \t")))
    except (ValueError, RecursionError) as error:
        reason = error.msg if isinstance(error, json.JSONDecodeError) else "too large a value"
        extent = f"the {len(lines)} lines from here are" if lines[1:] else "this is"
        raise InputError.of(f"{extent} not valid JSON ({reason})", "write one whole object a line") from None
    editions = [item.get("puzzles", [item]) if isinstance(item, dict) else [item] for item in items]
    items = [each for inner in editions for each in (inner if isinstance(inner, list) else [inner])]
    return [item if isinstance(item, dict) else {"givens": item} for item in items]


def _braces_opened(line: str) -> int:
    bare = re.sub(r'"(?:\\.|[^"\\])*+"?', "", line)
    return bare.count("{") - bare.count("}")


def posed(fields: Record, other: OtherKinds | None) -> Puzzle | None:
    """None for another kind that is not wanted. Without `other`, only a printed book's may be left out."""
    record = record_of(fields.items())
    if isinstance(record.get("kind"), list):
        return grid_from(record_of(from_ipuz(fields).items()))
    if (kind := str(record.get("kind", Grid.kind)).lower().rstrip(".")) == Grid.kind:
        return grid_from(record)
    if not (other or {"number", "page"} <= record.keys()):
        raise InputError.of(f"this puzzle's kind is {kind!r:.40}, not sudoku", "correct it, or take it out")
    details = "".join(str(part) for name, part in record.items() if name.startswith("details"))
    if details.startswith("{"):
        fields = json_objects(details, iter(()))[0]
    return other({**fields, "kind": kind}) if other else None


def cells_of(record: Record) -> str:
    """``puzzle`` may also be its number, and ``grid`` its solution or a game under way."""
    named = (_flattened(value) for name, value in record.items() if PUZZLE_NAME.fullmatch(name))
    return max(named, key=lambda cells: (len(cells), sum(map(cells.count, BLANKS))), default="")


def _flattened(value: object) -> str:
    text = str(value)
    if SAMURAI.fullmatch(text) or DAMAGED.fullmatch(text):
        return text
    parts = re.findall(r"[^\s,;/|\[\]']+", re.sub(r"None|' ?'", BLANK, text))
    whole = (part.removesuffix(".0") if len(part) <= len("16.0") else part for part in parts)
    return "".join(NUMBERED.get(part, part) for part in whole)


def grid_from(record: Record) -> Grid:
    cells = cells_of(record)
    if not cells:
        raise InputError.of("there is no puzzle here", "put its cells under givens or puzzle, or remove it")
    size = re.match(r"(4|6|8|9|12|16)(?!\d)", str(record.get("size", "")))
    grid = grid_of(cells, int(size[0]) if size else None)
    if BLANK not in grid.givens:
        raise InputError.of(FULL, "put the puzzle under givens or puzzle")
    variants = _variants(record, grid)
    regions = _regions(record, grid) if "jigsaw" in variants else None
    cages = _cages(record, grid) if "killer" in variants else None
    return Grid(size=grid.size, variants=variants, givens=grid.givens, regions=regions, cages=cages)


def _variants(record: Record, grid: Grid) -> tuple[Variant, ...]:
    named = re.findall(r"\w+", str(record.get("variants", record.get("variant", ""))).lower())
    for name in named:
        if name not in _VARIANTS:
            raise InputError.of(f"{name} is no variant that bookgen knows", suggest(name, _VARIANTS))
    implied = {"jigsaw": "regions" in record, "killer": "cages" in record, "samurai": bool(grid.variants)}
    variants = tuple(name for name in _VARIANTS if name in named or implied.get(name))
    if "samurai" in variants and not grid.variants:
        raise InputError.of("a samurai has 21 rows of 21, with a space outside its grids", AS_WRITTEN)
    if "hyper" in variants and grid.size != 9:
        raise InputError.of(f"there is no hyper {grid.size}x{grid.size}", "only a 9x9 has the four windows")
    if "jigsaw" in variants and (boxed := {"samurai", "disjoint"}.intersection(variants)):
        raise InputError.of(f"a jigsaw has no boxes, so it cannot be {min(boxed)}", "remove one variant")
    return variants


def _regions(record: Record, grid: Grid) -> str:
    regions, size = _flattened(record.get("regions", "")), grid.size
    if len(regions) != size * size or any(regions.count(name) != size for name in set(regions)):
        cause = f"this jigsaw's regions are not {size} of {size} cells each"
        raise InputError.of(cause, "give regions, a letter for each cell")
    return regions


def _cages(record: Record, grid: Grid) -> tuple[Cage, ...]:
    written = record.get("cages", ())
    try:
        if isinstance(written, str):
            written = [{"sum": total, "cells": cells.split("+")} for total, cells in _CAGE.findall(written)]
        cages = [Cage(int(cage["sum"]), tuple(map(int, cage["cells"]))) for cage in written]
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError.of("each cage needs a sum and a list of cells", AS_WRITTEN) from None
    caged = tuple(sorted(cell for cage in cages for cell in cage.cells))
    if caged != shape_of(grid.size, grid.variants).cells:
        raise InputError.of("this killer's cages do not hold every cell once", "count the cells from 0")
    for cage in cages:
        if not (0 < len(cage.cells) <= grid.size and 0 < cage.sum <= sum(range(grid.size + 1))):
            raise InputError.of(f"no cage of {len(cage.cells)} cells has the sum {cage.sum}", AS_WRITTEN)
    return tuple(cages)

"""Puzzles with named fields: the rows of a table under its header, and JSON objects."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from bookgen.errors import InputError
from bookgen.fields import suggest
from bookgen.puzzles.sudoku.formats.cells import ROUNDED, SAMURAI, grid_of
from bookgen.puzzles.sudoku.puzzle import Cage, Grid, Variant
from bookgen.puzzles.sudoku.shape import BOXES, shape_of

Record = Mapping[str, Any]

PUZZLE_NAMES = ("givens", "puzzle", "puzzles", "quiz", "quizzes", "question", "grid", "board", "sudoku")
_VARIANTS: tuple[Variant, ...] = get_args(Variant)
_NOTHING = ("", "none", "null", "na", "n/a", "nan", "-", "classic")
_CAGE = re.compile(r"(\d{1,3})[:=](\d{1,3}(?:\+\d{1,3})*)")
_AS_EXPORTED = "keep the fields as bookgen writes them"


def record_of(fields: Iterable[tuple[str, Any]]) -> Record:
    """Fields by their names in lower case, without the empty ones or a spreadsheet's marks of text."""
    record = {}
    for name, value in fields:
        kept = value.strip().lstrip("'=").strip('"') if isinstance(value, str) else value
        if kept not in (None, []) and not (isinstance(kept, str) and kept.lower() in _NOTHING):
            record[name.strip().lower()] = kept
    return record


def json_records(text: str) -> list[Record]:
    """One object, several from an array, or the puzzles of an edition."""
    try:
        objects = json.loads(f"[{text.strip().strip('[],')}]")
    except (ValueError, RecursionError) as error:
        reason = error.msg if isinstance(error, json.JSONDecodeError) else "too large a value"
        raise InputError.of(f"this is not valid JSON ({reason})", "write one whole object a line") from None
    if isinstance(objects[0].get("puzzles"), list):
        objects = objects[0]["puzzles"]
    return [record_of(item.items() if isinstance(item, dict) else [("givens", item)]) for item in objects]


def is_sudoku(record: Record) -> bool:
    return str(record.get("kind", "sudoku")).lower().rstrip(".") == "sudoku" or "givens" in record


def cells_of(record: Record) -> str:
    """The longest of the fields that could hold the puzzle, since ``puzzle`` may also be its number."""
    return max((_flattened(record.get(name, "")) for name in PUZZLE_NAMES), key=len)


def _flattened(value: object) -> str:
    text = str(value)
    if isinstance(value, list):
        values = re.findall(r"[\w.]+", text.replace("None", "0"))
        return "".join(
            chr(ord("A") + int(one) - 10) if re.fullmatch("1[0-6]", one) else one for one in values
        )
    return text if SAMURAI.fullmatch(text) or ROUNDED.fullmatch(text) else re.sub(r"[\s,/|]", "", text)


def grid_from(record: Record) -> Grid:
    cells = cells_of(record)
    if not cells:
        raise InputError.of("there is no puzzle here", "put its cells under givens or puzzle, or remove it")
    grid = grid_of(cells, _size(record))
    variants = _variants(record, grid)
    regions = _regions(record, grid) if "jigsaw" in variants else None
    cages = _cages(record, grid) if "killer" in variants else None
    return Grid(size=grid.size, variants=variants, givens=grid.givens, regions=regions, cages=cages)


def _size(record: Record) -> int | None:
    found = re.match(r"\d{1,2}", str(record.get("size", "")))
    return int(found[0]) if found and int(found[0]) in BOXES else None


def _variants(record: Record, grid: Grid) -> tuple[Variant, ...]:
    named = re.findall(r"\w+", str(record.get("variants", record.get("variant", ""))).lower())
    for name in named:
        if name not in _VARIANTS:
            raise InputError.of(f"{name} is no variant that bookgen knows", suggest(name, _VARIANTS))
    implied = {"jigsaw": "regions" in record, "killer": "cages" in record, "samurai": bool(grid.variants)}
    variants = tuple(name for name in _VARIANTS if name in named or implied.get(name))
    if "samurai" in variants and not grid.variants:
        raise InputError.of("a samurai has 21 rows of 21, with a space outside its grids", _AS_EXPORTED)
    if "hyper" in variants and grid.size != 9:
        raise InputError.of(f"there is no hyper {grid.size}x{grid.size}", "only a 9x9 has the four windows")
    if "jigsaw" in variants and (boxed := {"samurai", "disjoint"}.intersection(variants)):
        raise InputError.of(f"a jigsaw has no boxes, so it cannot be {min(boxed)}", "remove one variant")
    return variants


def _regions(record: Record, grid: Grid) -> str:
    regions, size = _flattened(record.get("regions", "")), grid.size
    if len(regions) != size * size or any(regions.count(name) != size for name in set(regions)):
        raise InputError.of(
            f"this jigsaw's regions are not {size} of {size} cells each",
            "give regions, a letter for each cell",
        )
    return regions


def _cages(record: Record, grid: Grid) -> tuple[Cage, ...]:
    written = record.get("cages", ())
    try:
        if isinstance(written, str):
            cages = [
                Cage(int(total), tuple(map(int, cells.split("+")))) for total, cells in _CAGE.findall(written)
            ]
        else:
            cages = [Cage(int(cage["sum"]), tuple(map(int, cage["cells"]))) for cage in written]
    except (KeyError, TypeError, ValueError, OverflowError):
        raise InputError.of("each cage needs a sum and a list of cells", _AS_EXPORTED) from None
    if (
        tuple(sorted(cell for cage in cages for cell in cage.cells))
        != shape_of(grid.size, grid.variants).cells
    ):
        raise InputError.of(
            "this killer's cages do not hold every cell once", "give cages, with cells from 0"
        )
    for cage in cages:
        if not (0 < len(cage.cells) <= grid.size and 0 < cage.sum <= sum(range(grid.size + 1))):
            raise InputError.of(f"no cage of {len(cage.cells)} cells has the sum {cage.sum}", _AS_EXPORTED)
    return tuple(cages)

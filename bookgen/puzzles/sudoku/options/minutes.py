"""The `minutes` option, in the ways that people write a span of time."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainSerializer

from bookgen.errors import InputError
from bookgen.puzzles.sudoku.options.clues import TO

MAX_MINUTES = 9999

_NUMBER = r"(\d{1,4}(?:[.,]\d)?)"
_SPAN = re.compile(rf"{_NUMBER}\s*(?:(?:{TO})\s*{_NUMBER}|(\+))?\s*(?:m|mins?|minutes?)?")

Band = tuple[float, float]


def _read_band(value: object) -> Band | Literal["any"]:
    text = ("-".join(map(str, value)) if isinstance(value, list | tuple) else str(value)).strip().lower()
    if text == "any":
        return "any"
    if not (found := _SPAN.fullmatch(text)):
        raise InputError.of(
            f"{text[:40]!r} is not a band of minutes", "write one such as 9-14 or 20+, or any"
        )
    least, most = (float(each.replace(",", ".")) for each in (found[1], found[2] or found[1]))
    if found[3]:
        most = MAX_MINUTES
    elif not found[2] and least.is_integer():
        # A printed target is rounded up, so these are the puzzles that show this number.
        least = max(0, round(least - 0.9, 1))
    if least > most:
        raise InputError.of(f"the band {least:g}-{most:g} runs backwards", f"write {most:g}-{least:g}")
    if not most:
        raise InputError.of("no puzzle takes 0 minutes", "write a band such as 9-14, or any")
    return least, most


def _spell(band: Band | Literal["any"]) -> str:
    return band if band == "any" else f"{band[0]:g}-{band[1]:g}"


Minutes = Annotated[
    Band | Literal["any"],
    BeforeValidator(_read_band, json_schema_input_type=str | float | list[float]),
    PlainSerializer(_spell),
]

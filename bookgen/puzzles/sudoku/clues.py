"""The `clues` option, and the number of givens that each level has without it."""

import re
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer

from bookgen.errors import InputError

_RANGE = re.compile(r"\s*(\d{1,4})\s*(?:(?:[-‐-―−~,]|\.\.|to)\s*(\d{1,4})\s*)?", re.IGNORECASE)

USUAL_OF_81 = {"beginner": (42, 50), "easy": (32, 38)}
"""Other shapes keep the same shares of their cells. Harder levels are dug as deep as they go."""


def _read_range(value: object) -> tuple[int, int]:
    text = "-".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    if not (found := _RANGE.fullmatch(text)):
        raise InputError.of(f"{text[:40]!r} is not a number of clues", "write a range such as 28-32, or 30")
    fewest, most = int(found[1]), int(found[2] or found[1])
    if fewest > most:
        raise InputError.of(f"the range {fewest}-{most} runs backwards", f"write {most}-{fewest}")
    return fewest, most


def spell(clues: tuple[int, int]) -> str:
    return "-".join(map(str, dict.fromkeys(clues)))


ClueRange = Annotated[
    tuple[int, int],
    BeforeValidator(_read_range, json_schema_input_type=str | int | list[int]),
    PlainSerializer(spell),
]

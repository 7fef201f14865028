"""The `clues` option, in the ways that people write a range."""

import re
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer

from bookgen.errors import InputError

TO = r"[-\u2010-\u2015\u2212~]|\.\.|to"
"""What may stand between the ends of a range."""

_RANGE = re.compile(rf"\s*(\d{{1,4}})\s*(?:(?:{TO}|,)\s*(\d{{1,4}})\s*)?", re.IGNORECASE)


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

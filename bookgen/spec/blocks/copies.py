"""`copies`: how many sheets a class set has, or whose they are."""

import logging
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, ValidationInfo, WithJsonSchema

from bookgen.errors import InputError
from bookgen.fields import Typed, at_home, is_stored
from bookgen.puzzles.api.tables import tidy
from bookgen.spec.blocks.pupils import MAX_NAME, read_names
from bookgen.words import Words

MAX_COPIES = 2000

_FORMS = "write a number such as 30, a file of names such as class.txt, or a list such as [Ada, Ben]"

log = logging.getLogger(__name__)


def _copies(value: object, info: ValidationInfo) -> int | tuple[str, ...]:
    """A file gives way to its names, so that the edition needs no file."""
    copies: int | tuple[str, ...]
    if isinstance(value, list | tuple):
        copies = tuple(map(_name, value))
    elif re.fullmatch(r"\s*[-+]?\d{1,18}\s*", str(value)):
        copies = int(str(value))
    elif isinstance(value, str | Path) and not is_stored(info):
        copies = _in_file(value, info.context or {})
    else:
        raise InputError.of("this is neither a number nor names", _FORMS)
    count = copies if isinstance(copies, int) else len(copies)
    if count < 1:
        raise InputError.of("a class set needs at least one copy", _FORMS)
    if count > MAX_COPIES:
        cause = f"{count:,} copies are past the limit of {MAX_COPIES:,}"
        raise InputError.of(cause, "make a set for each class")
    if isinstance(copies, tuple) and not is_stored(info):
        for name in (name for name, times in Counter(copies).items() if times > 1):
            log.warning("%r is listed more than once, and gets a sheet each time; add an initial", name)
    return copies


def _in_file(typed: str | Path, context: dict[str, object]) -> tuple[str, ...]:
    path = (typed.folder if isinstance(typed, Typed) else Path()) / at_home(str(typed))
    read = context.get("read", Path.read_bytes)
    if not (os.path.isfile(path) and callable(read)):  # noqa: PTH113
        raise InputError.of(f"there is no file {str(path)[:300]}", _FORMS)
    return read_names(read(path), str(path))


def _name(value: object) -> str:
    if not isinstance(value, str | int) or not 0 < len(name := tidy(str(value))) <= MAX_NAME:
        raise InputError.of(f"{str(value)[:40]!r} is not a name", f"write 1 to {MAX_NAME} characters")
    return name


Copies = Annotated[
    int | tuple[str, ...],
    BeforeValidator(_copies),
    WithJsonSchema({"type": ["integer", "string", "array"], "items": {"type": "string"}}),
]


def sheet_name(pupils: Sequence[str], copy: int, words: Words) -> str:
    return pupils[copy - 1] if pupils else words("sheet_name", number=copy)

"""Building blocks for the spec's models. YAML arrives as strings, and these turn it into values."""

import os
import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    WrapSerializer,
)

from bookgen.errors import InputError

MAX_PUZZLES = 200_000
MAX_FILE_BYTES = 256 * 2**20
"""Of a file of puzzles or words."""


class Model(BaseModel):
    """A block of the spec. Its JSON dump must validate back to an equal value: editions store it."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        serialize_by_alias=True,
        coerce_numbers_to_str=True,
    )


class Typed(str):
    """A value as it was typed, which remembers its folder so that a path can be relative to it."""

    folder: Path


def is_stored(info: ValidationInfo) -> bool:
    """Whether the values are an edition's. They were checked when typed, and their files may be gone."""
    return bool((info.context or {}).get("stored"))


def within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise InputError.of(f"the file is larger than {MAX_FILE_BYTES >> 20} MB", "split it", place=name)
    return data


def fold(value: object) -> object:
    """One spelling for a keyword: ``X Wing`` and ``x_wing`` are ``x-wing``."""
    if not isinstance(value, str):
        return value
    return re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", value).strip().lower())


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for a word that is not among the choices."""
    options = list(choices)
    if close := get_close_matches(word, options, n=1):
        return f"did you mean {close[0]}?"
    return f"use one of: {', '.join(options)}"


def _whole_number(value: object) -> object:
    return int(value) if isinstance(value, str) and re.fullmatch(r"\s*\d{1,18}\s*", value) else value


def _sides(size: object) -> tuple[int, int] | None:
    sides = re.fullmatch(r"(\d{1,9})(?:-?(?:[x×*]|by)-?(\d{1,9}))?", str(fold(str(size))))
    return (int(sides[1]), int(sides[2] or sides[1])) if sides else None


def sides_of(size: object) -> tuple[int, int]:
    """Cells across and down, from ``10``, ``10x14`` or ``10 by 14``."""
    if not (sides := _sides(size)):
        fix = "write the cells across, such as 12, or across and down, such as 10x14"
        raise InputError.of(f"{str(size)!r:.40} is not a size", fix)
    return sides


def spell_size(columns: int, rows: int) -> int | str:
    return columns if columns == rows else f"{columns}x{rows}"


def _square(size: object) -> object:
    sides = _sides(size) if isinstance(size, str) else None
    return sides[0] if sides and sides[0] == sides[1] else size


def _as_list(value: object) -> object:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def at_home(path: str) -> str:
    """With ``~`` expanded. pathlib would raise on a file such as ``~draft.txt``."""
    return os.path.expanduser(path)  # noqa: PTH111


def _beside_its_file(value: object) -> object:
    return value.folder / at_home(value) if isinstance(value, Typed) else value


def _existing_file(value: object, info: ValidationInfo) -> object:
    """Only what is typed is looked for: an edition that has lost a font still holds its puzzles."""
    if isinstance(value, str) and (home := (info.context or {}).get("home")):
        return home / value
    path = _beside_its_file(value)
    if isinstance(value, Typed) and not os.path.isfile(str(path)):  # noqa: PTH113
        raise InputError.of(f"there is no file {path}", "give a path relative to the file that names it")
    return path


def _kept(value: object, dump: SerializerFunctionWrapHandler, info: SerializationInfo) -> object:
    """An edition is dumped with `keep`, which copies the file, and read with `home`, where the copies are."""
    keep = (info.context or {}).get("keep")
    return keep(value) if keep and isinstance(value, Path) else dump(value)


def _composed(text: str) -> str:
    """Fonts have ``é`` as one character, and some keyboards type it as two."""
    return unicodedata.normalize("NFC", text).strip()


def _one_line(text: str) -> str:
    return re.sub(r"\s*[\t\n]\s*", " ", _composed(text))


Keyword = BeforeValidator(fold)
"""Annotates a ``Literal`` of words, so that letter case and separators make no difference."""

Numeral = BeforeValidator(_whole_number)
"""Annotates a ``Literal`` of numbers."""

Square = BeforeValidator(_square)
"""Annotates a grid's side, so that ``6x6`` is 6."""

OneOrMore = BeforeValidator(_as_list)
"""Annotates a tuple, so that ``a`` and ``a, b`` are read as ``[a]`` and ``[a, b]``."""

Beside = BeforeValidator(_beside_its_file)
"""Annotates a ``Path``, which is then relative to the file that holds it."""

Asset = Annotated[Path, BeforeValidator(_existing_file), WrapSerializer(_kept)]
"""A font or picture. The edition keeps a copy, since the book cannot be printed again without it."""

Line = Annotated[str, Field(max_length=300), AfterValidator(_one_line)]
Prose = Annotated[str, Field(max_length=50_000), AfterValidator(_composed)]

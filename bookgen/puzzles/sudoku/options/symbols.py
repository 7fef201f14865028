"""What the cells are filled with: a set of our own, the letters of a word, or the user's pictures."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from bookgen.errors import InputError
from bookgen.fields import Asset, Line, Model, fold, is_stored, suggest

BuiltIn = Literal["digits", "letters", "shapes"]

_MAX_SIZE = 16


def _capitals(typed: str) -> str:
    """ß stays one letter."""
    letters = unicodedata.normalize("NFC", re.sub(r"[\s-]", "", typed))
    word = "".join(each if len(each.upper()) > 1 else each.upper() for each in letters)
    if odd := [each for each in word if not each.isalnum()]:
        raise InputError.of(f"{odd[0]!r} is not a letter", "take it out")
    if twice := [each for at, each in enumerate(word) if each in word[:at]]:
        cause = f"{word} has {twice[0]} twice, and nothing repeats in a row of a Sudoku"
        raise InputError.of(cause, "choose a word whose letters all differ, such as PLANET")
    return word


class Word(Model):
    word: Annotated[Line, AfterValidator(_capitals)] = Field(description="A marked row spells it.")

    def __str__(self) -> str:
        return "the letters of a word"

    @property
    def letters(self) -> str:
        """In an order that does not give the word away."""
        return "".join(sorted(self.word, key=lambda letter: unicodedata.normalize("NFD", letter)))


class Pictures(Model):
    pictures: tuple[Asset, ...] = Field(max_length=_MAX_SIZE, description="One file for each symbol.")
    names: tuple[Line, ...] = Field((), description="What hints call them. By default, their files' names.")

    def __str__(self) -> str:
        return "pictures"

    @model_validator(mode="after")
    def _named(self, info: ValidationInfo) -> Self:
        """An edition keeps the names, since it renames the files."""
        if not self.names:
            names = (
                re.sub(r"[-_\s]+", " ", unicodedata.normalize("NFC", each.stem)) for each in self.pictures
            )
            object.__setattr__(self, "names", tuple(names))
        if len(self.names) != len(self.pictures):
            cause = f"there are {len(self.names)} names for {len(self.pictures)} pictures"
            raise InputError.of(cause, "give one for each, or leave names out", ("names",))
        if not is_stored(info):
            from bookgen.puzzles.sudoku.options.pictures import check_pictures

            check_pictures(self.pictures)
        return self


def _symbols(value: object, info: ValidationInfo) -> object:
    """The form is chosen here, so that a mistake gets the message of that form alone."""
    if isinstance(value, list | tuple):
        if any(isinstance(each, str) and not Path(each).suffix for each in value):
            fix = "list files such as [cat.png, dog.png, ...], or write {word: PLANET}"
            raise InputError.of("a list of symbols is a list of pictures", fix)
        value = {"pictures": value}
    if isinstance(value, Mapping):
        return (Pictures if "pictures" in value else Word).model_validate(value, context=info.context)
    if isinstance(value, Word | Pictures) or (value := fold(value)) in get_args(BuiltIn):
        return value
    fix = suggest(str(value), get_args(BuiltIn))
    raise InputError.of(
        f"there are no symbols called {str(value)[:40]!r}",
        fix if fix.endswith("?") else f"{fix}; or {{word: PLANET}}, or a list of pictures",
    )


_FILES = {"type": "array", "items": {"type": "string"}}
_FORMS = {"word": {"type": "string"}, "pictures": _FILES, "names": _FILES}

Symbols = BuiltIn | Word | Pictures
AnySymbols = Annotated[
    Symbols,
    BeforeValidator(_symbols),
    WithJsonSchema(
        {
            "anyOf": [
                {"enum": [*get_args(BuiltIn)]},
                _FILES,
                {"type": "object", "properties": _FORMS, "additionalProperties": False},
            ]
        }
    ),
]


def count_of(symbols: Symbols) -> int | None:
    """Of the user's own."""
    if isinstance(symbols, str):
        return None
    return len(symbols.word if isinstance(symbols, Word) else symbols.pictures)


def is_drawn(symbols: Symbols) -> bool:
    return symbols == "shapes" or isinstance(symbols, Pictures)

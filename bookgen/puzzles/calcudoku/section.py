"""The options of a Calcudoku section."""

from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field

from bookgen.errors import InputError
from bookgen.fields import OneOrMore, fold
from bookgen.puzzles.latin.square.section import LatinSection

Sign = Literal["+", "-", "*", "/"]

_SPELLINGS = {
    "+": "add addition plus sum",
    "-": "− – subtract subtraction minus difference",
    "*": "× x · multiply multiplication times product",
    "/": "÷ : divide division quotient",
}
_SIGNS = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in (sign, *spellings.split())}


def _signs(typed: object) -> object:
    """``add, subtract``, ``+ -`` and ``+-`` are all ``[+, -]``."""
    if not isinstance(typed, list | tuple):
        return typed
    words = [str(fold(word)) for each in typed for word in str(each).split() if word.lower() != "and"]
    parts = [part for word in words for part in (word if set(word) <= set(_SIGNS) else [word])]
    if unknown := [part for part in parts if part not in _SIGNS]:
        raise InputError.of(
            f"there is no operation {unknown[0]!r:.40}", "use add, subtract, multiply or divide"
        )
    return [_SIGNS[part] for part in parts]


def _enough(signs: tuple[Sign, ...]) -> tuple[Sign, ...]:
    if not {"+", "*"} & set(signs):
        cause = "subtraction and division suit only cages of two cells, which are not enough for a puzzle"
        raise InputError.of(cause, "include add or multiply")
    return tuple(sign for sign in get_args(Sign) if sign in signs)


class CalcudokuSection(LatinSection):
    """Calcudoku of one size and level."""

    kind: Literal["calcudoku"] = "calcudoku"
    operations: Annotated[tuple[Sign, ...], AfterValidator(_enough), BeforeValidator(_signs), OneOrMore] = (
        Field(get_args(Sign), description="Those that cages may use: add, subtract, multiply, divide.")
    )

    @property
    def largest_cage(self) -> int:
        """Five cells need room, and addition for when their product is too long to print."""
        roomy = self.size > 5 and "+" in self.operations
        return {"easy": 3, "medium": 4}.get(self.difficulty, 5 if roomy else 4)

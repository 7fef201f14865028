"""The options of a Sudoku section."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    Field,
    ModelWrapValidatorHandler,
    PrivateAttr,
    ValidationInfo,
    model_validator,
)

from bookgen.errors import InputError, Problem
from bookgen.fields import MAX_PUZZLES, Beside, Keyword, Numeral, OneOrMore, Square, is_stored, suggest
from bookgen.puzzles.api.grade import Entry, Level
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.sudoku.options import feasibility, limits
from bookgen.puzzles.sudoku.options.bands import band_of
from bookgen.puzzles.sudoku.options.clues import ClueRange
from bookgen.puzzles.sudoku.options.minutes import Band, Minutes
from bookgen.puzzles.sudoku.options.symbols import AnySymbols, Pictures, count_of
from bookgen.puzzles.sudoku.options.symmetry import Symmetry
from bookgen.puzzles.sudoku.puzzle import Grid, Variant
from bookgen.puzzles.sudoku.scale import TECHNIQUES

_GENERATOR_OPTIONS = ("technique", "symmetry", "clues", "minutes")
_PLENTY_OF_4X4 = 100


def _in_canonical_order(variants: tuple[Variant, ...]) -> tuple[Variant, ...]:
    return tuple(variant for variant in get_args(Variant) if variant in variants)


def _known_technique(name: str) -> str:
    if name not in TECHNIQUES:
        raise InputError.of(f"there is no technique {name!r}", suggest(name, TECHNIQUES))
    return name


_Side = Literal[4, 6, 8, 9, 12, 16]
_SIZES = get_args(_Side)
Size = Annotated[_Side, Numeral, Square]
Variants = Annotated[tuple[Annotated[Variant, Keyword], ...], OneOrMore, AfterValidator(_in_canonical_order)]
TechniqueName = Annotated[
    str, Keyword, AfterValidator(_known_technique), Field(json_schema_extra={"enum": [*TECHNIQUES]})
]


@dataclass(frozen=True)
class _FileContents:
    """No part of a section's value, and left behind when the section is sent to a worker."""

    entries: tuple[Entry[Grid], ...] = field(default=(), compare=False, repr=False)

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        return type(self), ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


class SudokuSection(Section):
    """Sudoku of one size and level, generated or read from a file."""

    printing_only: ClassVar[frozenset[str]] = Section.printing_only | {"symbols", "order"}

    kind: Literal["sudoku"] = "sudoku"
    size: Size = Field(9, description="Cells along each side.")
    variants: Variants = Field((), description="Rules to add to the classic ones.")
    difficulty: Annotated[Literal[Level, "any"], Keyword] = Field(
        "medium", description="The level, or `any` for minimal puzzles of mixed levels."
    )
    technique: TechniqueName | None = Field(None, description="The hardest step of every puzzle.")
    symmetry: Annotated[Symmetry, Keyword] = Field("rotational", description="The pattern of the givens.")
    clues: ClueRange | None = Field(None, description="How many givens, such as 28-32.")
    minutes: Minutes | None = Field(
        None, description="How long each takes, such as 9-14, or `any`. By default, the level's own band."
    )
    symbols: AnySymbols = Field(
        "digits", description="digits, letters, shapes, {word: PLANET}, or a list of pictures."
    )
    order: Annotated[Literal["effort", "drawn"], Keyword] = Field(
        "effort", description="Rising effort, or as they were drawn or stand in the file."
    )
    source: Annotated[Path, Beside] | None = Field(
        None, alias="from", description="A file of puzzles to print, in place of generated ones."
    )

    _file: _FileContents = PrivateAttr(_FileContents())

    @property
    def entries(self) -> tuple[Entry[Grid], ...]:
        """The puzzles in the file. A stored edition's section has none."""
        return self._file.entries

    @property
    def band(self) -> Band | None:
        """The least and the most minutes of a generated puzzle."""
        if self.minutes:
            return None if self.minutes == "any" else self.minutes
        return None if self.difficulty == "any" else band_of(self.size, self.variants, self.difficulty)

    @property
    def recipe(self) -> str:
        """The level's band only picks among the puzzles of `minutes: any`, so the two share their recipe."""
        return self.model_copy(update={"minutes": None}).recipe if self.minutes == "any" else super().recipe

    @property
    def appearance(self) -> str:
        return str(self.symbols)

    @property
    def relaxed(self) -> Self | None:
        return self.model_copy(update={"minutes": "any"}) if self.band and not self.minutes else None

    @property
    def idle_options(self) -> dict[str, str]:
        idle = {"order": "one puzzle has no order"} if self.count == 1 else {}
        if self.source is None and not feasibility.has_givens(self):
            idle["symmetry"] = "a killer has no givens from medium up"
        return idle

    @property
    def strict_options(self) -> list[str]:
        may_run_out = self.size == 4 and self.count > _PLENTY_OF_4X4
        asked = {
            "technique": self.technique,
            "clues": self.clues,
            "minutes": self.minutes not in (None, "any"),
            "count": may_run_out,
        }
        return [name for name, value in asked.items() if value]

    @model_validator(mode="wrap")
    @classmethod
    def _complete(cls, options: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        if not isinstance(options, dict):
            return validate(options)
        read = (info.context or {}).get("read")
        if options.get("from") is not None and read:
            return validate({"count": 1, **options})._filled_from_file(read, "count" in options)
        section = validate(options)
        if "size" not in options and (count := count_of(section.symbols)) in _SIZES:
            section = section.model_copy(update={"size": count})
        section._check_own_symbols()
        if "difficulty" not in options or (section.technique and section.difficulty == "any"):
            section = section.model_copy(update={"difficulty": section._default_difficulty()})
        # A stored edition already has its puzzles, whatever the generator can reach today.
        if section.source is None and not is_stored(info):
            feasibility.refuse_the_impossible(section)
        return section

    def _check_own_symbols(self) -> None:
        if (count := count_of(self.symbols)) not in (None, self.size):
            things = "pictures" if isinstance(self.symbols, Pictures) else "letters"
            other = f", or write size: {count}" if count in _SIZES and not self.source else ""
            cause = f"a grid of size {self.size} takes {self.size} {things}, and there are {count}"
            raise InputError.of(cause, f"give {self.size}{other}", ("symbols",))
        if "disjoint" in self.variants and count:
            cause = f"{self.symbols} would cover the signs that mark a disjoint puzzle's groups"
            raise InputError.of(cause, "use digits or letters", ("symbols",))

    def _default_difficulty(self) -> Level | Literal["any"]:
        if self.source:
            return "any"
        if self.technique:
            return TECHNIQUES[self.technique].level
        return "medium" if "medium" in limits.levels_of(self.size, self.variants) else "easy"

    def _filled_from_file(self, read: Callable[[Path], bytes], counted: bool) -> Self:
        from bookgen.puzzles.sudoku.formats import read_entries

        assert self.source is not None
        entries: list[Entry[Grid]] = []
        problems: list[Problem] = []
        for item in read_entries(read(self.source), str(self.source)):
            if isinstance(item, Entry):
                entries.append(item)
            else:
                problems.append(item)
        if problems := problems or [*self._conflicts_with(entries), *_mixed_shapes(entries)]:
            raise InputError(*problems)
        count, first = self.count if counted else len(entries), entries[0].grid
        if count > MAX_PUZZLES:
            cause = f"{self.source} holds {count:,} puzzles, and a book takes at most {MAX_PUZZLES:,}"
            raise InputError.of(cause, "add a count", ("from",))
        found = {"count": count, "size": first.size, "variants": first.variants, "difficulty": "any"}
        section = self.model_copy(update=found)
        feasibility.check_symbols(section)
        section._check_own_symbols()
        section._file = _FileContents(tuple(entries))
        return section

    def _conflicts_with(self, entries: list[Entry[Grid]]) -> list[Problem]:
        """Options that the file's puzzles contradict, or that only a generator could honour."""
        first = entries[0]
        fixed = {"size": first.grid.size, "variants": first.grid.variants, "difficulty": "any"}
        fixed |= {name: type(self).model_fields[name].default for name in _GENERATOR_OPTIONS}
        problems = [
            Problem(f"puzzles from a file keep their own {name}", f"leave out {name}", (name,))
            for name, value in fixed.items()
            if name in self.model_fields_set and getattr(self, name) not in (value, "any")
        ]
        if self.count > len(entries):
            cause = f"{self.source} holds only {len(entries)} of the {self.count} puzzles asked for"
            problems.append(Problem(cause, "leave out count to print them all", ("count",)))
        return problems


def _mixed_shapes(entries: list[Entry[Grid]]) -> list[Problem]:
    """A section is planned from one size and one set of variants."""
    first = entries[0]
    return [
        Problem(
            f"this is a {limits.describe(entry.grid.size, entry.grid.variants)}, but {first.place} is a "
            f"{limits.describe(first.grid.size, first.grid.variants)}",
            "give each size and variant a file and a section of its own",
            place=entry.place,
        )
        for entry in entries
        if (entry.grid.size, entry.grid.variants) != (first.grid.size, first.grid.variants)
    ][:1]

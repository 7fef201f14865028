"""Which techniques a section needs, and how a book teaches each of them."""

import functools
import json
from collections.abc import Iterable, Sequence
from importlib import resources
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bookgen.puzzles.api.grade import Level, technique_key
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.logic.explanation import technique_name
from bookgen.puzzles.sudoku.explain.walkthrough import walk_through
from bookgen.puzzles.sudoku.puzzle import DIGITS, Variant
from bookgen.puzzles.sudoku.scale import (
    CEILINGS,
    TECHNIQUE_INDEXES,
    TECHNIQUES,
    Technique,
    techniques_up_to,
    tenths,
)
from bookgen.puzzles.sudoku.steps import Example
from bookgen.words import Words

EXAMPLES = "examples.jsonl"
"""A line for each technique and each grid that teaches it, written by scripts/technique_examples.py."""

_IN_PLAIN_WORDS = ("last-cell", "hidden-single-box", "hidden-single-line", "naked-single")
"""On a child's grid or in other symbols, these are taught with no term of art."""
_LARGEST_FOR_CHILDREN = 6


class LessonText(NamedTuple):
    title: str
    text: str
    caption: str
    """The reasoning in the example."""


def techniques_for(
    size: int,
    variants: tuple[Variant, ...],
    level: Level | None = None,
    technique: str | None = None,
    ratings: Iterable[float] = (),
) -> tuple[Technique, ...]:
    """What puzzles may need, given their hardest technique, or else their level, or else their ratings."""
    if technique:
        hardest = TECHNIQUES[technique]
        ceiling = min(hardest.tenths + hardest.extra, CEILINGS[hardest.level])
        reached = techniques_up_to(ceiling, size, variants)
        # A later technique of the same rating would itself count as the hardest.
        return tuple(
            each
            for each in reached
            if (each.tenths, TECHNIQUE_INDEXES[each.name]) <= (ceiling, TECHNIQUE_INDEXES[technique])
        )
    ceiling = CEILINGS[level] if level else max(map(tenths, ratings), default=TOP)
    return techniques_up_to(ceiling, size, variants)


def lesson(example: Example, size: int, words: Words, names: Sequence[str] = DIGITS) -> LessonText:
    """For a reader whose puzzles have this size. `names` says what each digit is called."""
    name = example.step.technique
    key, title = technique_key(name), technique_name(name, words, size)
    if name in _IN_PLAIN_WORDS and (size <= _LARGEST_FOR_CHILDREN or names[0] != DIGITS[0]):
        key += "_plain"
        # Hints call the naked single by its name.
        title = title if name == "naked-single" else words(key)
    text = words(f"{key}_text", size=size, total=size * (size + 1) // 2)
    return LessonText(title, text, walk_through(example, words, names))


def example_of(name: str, size: int = 9, variants: tuple[Variant, ...] = ()) -> Example:
    """The one whose grid is most like this."""

    def unlikeness(example: Example) -> tuple[int, ...]:
        own = {*example.grid.variants}
        other_boxes = "jigsaw" in own ^ {*variants}
        return len(own - {*variants}), example.grid.size != size, other_boxes, abs(example.grid.size - size)

    return min(examples_of(name), key=unlikeness)


@functools.cache
def examples_of(name: str) -> list[Example]:
    stored = [each for each in _stored_examples() if each["step"]["technique"] == name]
    return _adapter().validate_python(stored)


@functools.cache
def _adapter() -> TypeAdapter[list[Example]]:
    return TypeAdapter(list[Example])


@functools.cache
def _stored_examples() -> list[dict[str, Any]]:
    return list(map(json.loads, (resources.files(__package__) / EXAMPLES).read_text("utf-8").splitlines()))

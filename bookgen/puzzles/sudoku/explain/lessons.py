"""Which techniques a section needs, and how a book teaches each of them."""

import functools
import json
from collections.abc import Iterable
from importlib import resources
from typing import Any, NamedTuple

from bookgen.puzzles.api.grade import Candidate, Level
from bookgen.puzzles.latin.steps import TOP, Link, Step
from bookgen.puzzles.logic.explanation import technique_key, technique_name
from bookgen.puzzles.sudoku.explain.explanation import argue
from bookgen.puzzles.sudoku.puzzle import Cage, Grid, Variant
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
"""A line for each technique, written by scripts/technique_examples.py."""


class Lesson(NamedTuple):
    title: str
    text: str
    caption: str
    """The reasoning in the example."""
    example: Example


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


def lesson(name: str, words: Words) -> Lesson:
    example = example_of(name)
    caption = words("technique_example", argument=argue(example.step, example.grid, words))
    return Lesson(
        technique_name(name, words), words(f"{technique_key(name)}_text", total=45), caption, example
    )


def example_of(name: str) -> Example:
    stored = _stored_examples()[name]
    grid, step = stored["grid"], stored["step"]
    cages = grid["cages"] and tuple(Cage(cage["sum"], tuple(cage["cells"])) for cage in grid["cages"])
    typed = {
        **{field: tuple(step[field]) for field in ("digits", "houses", "cells")},
        **{field: tuple(map(Candidate._make, step[field])) for field in ("pattern", "eliminations")},
        "links": tuple(
            Link(Candidate(*start), Candidate(*end), strong) for start, end, strong in step["links"]
        ),
        "placement": step["placement"] and Candidate(*step["placement"]),
    }
    return Example(
        grid=Grid(**grid | {"variants": tuple(grid["variants"]), "cages": cages}),
        values=stored["values"],
        candidates=tuple(map(tuple, stored["candidates"])),
        step=Step(**step | typed),
    )


@functools.cache
def _stored_examples() -> dict[str, Any]:
    lines = (resources.files(__package__) / EXAMPLES).read_text("utf-8").splitlines()
    return {stored["step"]["technique"]: stored for stored in map(json.loads, lines)}

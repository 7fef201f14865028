"""The position that teaches each of a kind's techniques, from ``examples.jsonl`` in its folder."""

import functools
from dataclasses import dataclass
from importlib import resources

from pydantic import TypeAdapter

from bookgen.puzzles.latin.steps import Step
from bookgen.puzzles.logic.position import Position

EXAMPLES = "examples.jsonl"
"""A line for each technique, written by scripts/logic_examples.py."""


@dataclass(frozen=True, slots=True)
class Example:
    line: str
    """The puzzle, as its codec writes it."""
    position: Position
    step: Step


@functools.cache
def examples_of(package: str) -> dict[str, Example]:
    lines = (resources.files(package) / EXAMPLES).read_text("utf-8").splitlines()
    return {each.step.technique: each for each in map(TypeAdapter(Example).validate_json, lines)}

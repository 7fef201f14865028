"""Choose the position that teaches each technique of a kind, from generated puzzles.

    python -m scripts.logic_examples KIND SIZE...

It rewrites the kind's examples.jsonl. The smallest of the sizes that shows a technique well is used.
"""

import dataclasses
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.logic.examples import EXAMPLES, Example
from bookgen.puzzles.logic.kind import LogicKind
from bookgen.words import Words

ATTEMPTS = {"easy": 100, "medium": 100, "hard": 1200, "expert": 1500}


def examples(kind: LogicKind, size: str) -> Iterator[tuple[float, Example]]:
    """Each step of each puzzle, with its clutter."""
    for level, attempts in ATTEMPTS.items():
        section = kind.section_type.model_validate({"count": 1, "size": size, "difficulty": level})
        for puzzle in filter(None, kind.generate(section, 1, range(attempts))):
            line = kind.codec.line(puzzle)
            for position, step in kind.grader.positions(puzzle):
                if kind.ladder.level_of(kind.ladder.ratings[step.technique]) == level:
                    example = Example(line, position, step)
                    yield clutter(example, kind.grader.argue(step, position, puzzle, Words())), example


def clutter(example: Example, argument: str) -> float:
    """Least for a small, typical pattern in a small grid, with a few digits filled in."""
    step, position = example.step, example.position
    involved = {*step.cells, *(cell for cell, _ in step.eliminations)}
    marks = [len(position.candidates[cell]) for cell in involved]
    empty = position.values.count(BLANK) / sum(each == BLANK or each.isalnum() for each in position.values)
    lone = len(step.cells) == 1 and not step.houses and step.technique != "naked-single"
    trivial = lone or ("hidden-single" in step.technique and empty < 0.6)
    typical_links = 3 if all(link.strong for link in step.links) else 5
    odd = (step.links and len(step.links) != typical_links) or "some candidates" in argument
    return (
        100 * bool(trivial or odd)
        + len(position.values)
        + 20 * max(0, max(marks) - 4)
        + sum(marks)
        + 3 * abs(len(step.eliminations) - 2)
        + 30 * abs(empty - 0.7)
    )


def can_be_walked_through(kind: LogicKind, example: Example) -> bool:
    """A lesson's wording asserts what it needs of its position."""
    try:
        kind.presenter.walk_through(example, kind.codec.parse_line(example.line), Words())
    except AssertionError:
        return False
    return True


def main(name: str, *sizes: str) -> None:
    kind = KINDS[name]
    assert isinstance(kind, LogicKind)
    found = defaultdict(list)
    for size in sizes:
        for score, example in examples(kind, size):
            found[example.step.technique].append((score, example))
    lines = []
    for technique in kind.ladder.ratings:
        ranked = sorted(found[technique], key=lambda each: each[0])
        score, example = next(each for each in ranked if can_be_walked_through(kind, each[1]))
        print(f"{technique}: clutter {score:.0f} in {example.line[:3]}", file=sys.stderr)
        lines.append(json.dumps(dataclasses.asdict(example), separators=(",", ":")))
    folder = Path(sys.modules[type(kind).__module__].__file__ or "").parent
    (folder / EXAMPLES).write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Choose the position that teaches each technique, from generated puzzles.

    python -m scripts.technique_examples [TECHNIQUE...]

It rewrites those lines of bookgen/puzzles/sudoku/explain/examples.jsonl, or all of them.
"""

import dataclasses
import itertools
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.logic.position import replay
from bookgen.puzzles.sudoku.explain import lessons
from bookgen.puzzles.sudoku.explain.walkthrough import FORMS, walk_through, worked_example
from bookgen.puzzles.sudoku.generate.generation import stream_puzzles
from bookgen.puzzles.sudoku.options.limits import levels_of
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Grid, Variant
from bookgen.puzzles.sudoku.scale import CEILINGS, TECHNIQUES
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.solver import steps_of
from bookgen.puzzles.sudoku.steps import Example
from bookgen.rng import derive_seed
from bookgen.words import Words

BATCH, MAX_ATTEMPTS = 50, 400_000
OTHER_ATTEMPTS = 3_000_000
"""Over the cube of the size, since a larger grid is slower to make."""
ENOUGH_EXAMPLES, ENOUGH_ATTEMPTS = 150, 20_000


def positions(grid: Grid) -> Iterator[Example]:
    """Each step of a solve, with the position before it."""
    for position, step in replay(grid.givens, grid.size, _units(grid), steps_of(grid)):
        yield Example(grid=grid, values=position.values, candidates=position.candidates, step=step)


def _units(grid: Grid) -> list[tuple[int, ...]]:
    houses = shape_of(grid.size, grid.variants, grid.regions).houses
    return [house.cells for house in houses] + [cage.cells for cage in grid.cages or ()]


def _plain_candidates(grid: Grid, values: str) -> list[set[int]]:
    """What the filled cells alone allow."""
    candidates = [set(range(1, grid.size + 1)) if value == BLANK else set() for value in values]
    for unit in _units(grid):
        taken = {DIGITS.find(values[cell]) + 1 for cell in unit}
        for cell in unit:
            candidates[cell] -= taken
    return candidates


def _sections_for(name: str) -> Iterator[SudokuSection]:
    """The usual grid, and then those of books that would otherwise be taught on a grid unlike their own."""
    usual, technique = _usual_section(name), TECHNIQUES[name]
    yield usual
    shapes: list[tuple[int, tuple[Variant, ...]]]
    if "killer" in usual.variants:
        shapes = [
            (size, ("killer",))
            for size in ((4, 6, 8, 9) if "45" in name or name == "cage-remainder" else (4, 6))
        ]
    elif technique.tenths <= CEILINGS["medium"]:
        shapes = [(size, variants) for size in (4, 6, 8, 9) for variants in ((), ("jigsaw",))]
    else:
        shapes = [(6, ())] if technique.level in ("hard", "expert") else []
    if usual.variants == ("jigsaw",):
        shapes += [(9, (variant,)) for variant in ("diagonal", "hyper", "disjoint", "killer")]
        shapes.append((6, ("killer",)))
    for size, variants in shapes:
        reached = levels_of(size, variants)
        if (
            (size, variants) != (usual.size, usual.variants)
            and technique.holds(size, variants)
            and technique.level in reached
        ):
            level = max(technique.level, "medium" if "killer" in variants else "easy", key=LEVELS.index)
            yield usual.model_copy(
                update={
                    "size": size,
                    "variants": variants,
                    "difficulty": level,
                    "technique": None,
                    "symmetry": "none",
                }
            )


def _usual_section(name: str) -> SudokuSection:
    technique = TECHNIQUES[name]
    jigsaw: tuple[Variant, ...] = ("jigsaw",)
    options: dict[str, object]
    if technique.level == "extreme":
        # Some are too rare as a hardest step, and any step will do.
        options = {"difficulty": "extreme"}
    elif technique.holds(9, ()):
        options = {"difficulty": "easy"} if technique.tenths <= 15 else {"technique": name}
    elif technique.holds(9, jigsaw):
        options = {"variants": jigsaw, "technique": name}
    else:
        # Cages are easier to read in a small grid, but only a 9x9 adds up to 45.
        level = "medium" if technique.tenths <= 15 else technique.level
        options = {"variants": ["killer"], "size": 9 if "45" in name else 6, "difficulty": level}
    return SudokuSection.model_validate({"count": 1, "minutes": "any", **options})


def _clutter(example: Example) -> float:
    """Least for a small, typical pattern that a reader can check from the filled cells."""
    step, grid = example.step, example.grid
    plain = _plain_candidates(grid, example.values)
    houses = [shape_of(grid.size, grid.variants, grid.regions).houses[house] for house in step.houses]
    near = {*step.cells, *(cell for house in houses for cell in house.cells)}
    # Earlier removals matter wherever the reader is shown candidates, or has to work them out.
    watched = near if len(step.digits) != 1 or step.technique == "naked-single" else set(range(len(plain)))
    watched = set() if step.placement and step.total else watched
    unexplained = sum(len(plain[cell]) - len(example.candidates[cell]) for cell in watched)
    empty = sum(example.values[cell] == BLANK for cell in near)
    # A single among two empty cells, or a cage of one, would hide what the technique is for.
    trivial = (
        empty < min(4, grid.size - 1) if "hidden-single" in step.technique else _in_trivial_cage(example)
    )
    odd = step.technique == "forcing-chain" and not 5 <= len(step.links) <= 7
    return (
        100 * (trivial or odd)
        + (50 if step.placement else 3) * unexplained
        + 4 * (len(step.cells) + len(houses))
        + abs(len(step.eliminations) - 2)
        + len(walk_through(example, Words())) / 20
        + 15 * _awkwardness(example)
        + sum(len(example.candidates[cell]) for cell in near) / 4
    )


def _in_trivial_cage(example: Example) -> bool:
    """A remainder is best shown in a cage of three, and other cage techniques in an untouched one."""
    step = example.step
    if not step.technique.startswith("cage"):
        return False
    cage = next(cage for cage in example.grid.cages or () if step.cells[0] in cage.cells)
    return len(cage.cells) != (3 if step.technique == "cage-remainder" else len(step.cells))


def _awkwardness(example: Example) -> int:
    """Full cells, groups with gaps, and lines that slant or cross digits make a diagram hard to read."""
    step, side, at = example.step, example.grid.size, worked_example(example, Words())
    form = FORMS[step.technique]
    if form == "links":
        groups = [group for turn in at.turns() for group in (turn.off, turn.on)]
        return sum(b - a not in (1, side) for group in groups for a, b in itertools.pairwise(group))
    if form in ("hidden_single", "direct_intersection", "direct_subset"):
        lines = [
            (min(pair), max(pair))
            for cell, copy in at.crossed_out().items()
            if copy is not None
            for pair in [(cell, copy)]
        ]
        paths = [range(a, b, 1 if a // side == b // side else side) for a, b in lines]
        slanting = sum((b - a) % path.step != 0 for (a, b), path in zip(lines, paths, strict=True))
        return (
            (not lines) * 9
            + slanting
            + sum(example.values[cell] != BLANK for path in paths for cell in path[1:])
        )
    cells = [*step.cells, *(cell for house in at.own_houses for cell in house.cells if "subset" in form)]
    return sum(len(example.candidates[cell]) > 4 for cell in cells if not step.placement) * 3


def _is_typical(example: Example) -> bool:
    """Whether it is the form of its technique that the lesson's sentences argue."""
    step, at = example.step, worked_example(example, Words())
    form = FORMS[step.technique]
    if form == "loop":
        return len(at.losers) == 1 and at.losers[0] in step.cells
    if form == "rule_of_45":
        house = {*at.own_houses[0].cells}
        inside = [cage for cage in at.cages if {*cage} <= house]
        return len(step.houses) == 1 and {*step.cells} <= house and len(inside) > (example.grid.size > 4)
    if form == "links":
        turns = list(at.turns())
        return all(turn.off and turn.on for turn in turns) and all(
            at.sees(a, b) for a in turns[-1].on for b in at.losers
        )
    if form in ("hidden_single", "direct_intersection", "direct_subset"):
        cover = at.own_houses[1].cells if form == "direct_intersection" else ()
        return all(copy is not None or cell in cover for cell, copy in at.crossed_out().items())
    if form == "naked_single":
        around = {cell for house in at.houses if step.cells[0] in house.cells for cell in house.cells}
        return len({*at.digits_in(around)}) == example.grid.size - 1
    if form == "bug":
        return len(step.cells) == 1
    return "wing" not in form or len(step.digits) == 1


def choose(name: str, section: SudokuSection, max_attempts: int) -> Example | None:
    seed = derive_seed("example", name)
    found: list[Example] = []
    for start in range(0, max_attempts, BATCH):
        for puzzle in filter(None, stream_puzzles(section, seed, range(start, start + BATCH))):
            grid = Grid(**{field.name: getattr(puzzle, field.name) for field in dataclasses.fields(Grid)})
            if any(step.technique == name for step in steps_of(grid)):
                found += filter(
                    _is_typical, [each for each in positions(grid) if each.step.technique == name][::3]
                )
            if len(found) >= ENOUGH_EXAMPLES:
                break
        if len(found) >= (1 if start >= ENOUGH_ATTEMPTS else ENOUGH_EXAMPLES):
            break
    return min(found, key=_clutter, default=None)


def main(names: list[str]) -> None:
    path = Path(lessons.__file__).with_name(lessons.EXAMPLES)
    lines = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        lines[json.loads(line)["step"]["technique"]].append(line)
    for name in names or TECHNIQUES:
        lines[name].clear()
        for other, section in enumerate(_sections_for(name)):
            # Some techniques hardly occur in a small grid, whose books then show the usual one.
            if example := choose(name, section, OTHER_ATTEMPTS // section.size**3 if other else MAX_ATTEMPTS):
                print(
                    name, section.size, *section.variants, f"clutter {_clutter(example):.0f}", file=sys.stderr
                )
                lines[name].append(json.dumps(dataclasses.asdict(example), separators=(",", ":")))
        path.write_text("".join(f"{line}\n" for each in TECHNIQUES for line in lines[each]), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])

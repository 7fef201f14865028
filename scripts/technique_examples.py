"""Choose the position that teaches each technique, from generated puzzles.

    python -m scripts.technique_examples [TECHNIQUE...]

It rewrites those lines of bookgen/puzzles/sudoku/explain/examples.jsonl, or all of them.
"""

import dataclasses
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from bookgen.puzzles.sudoku.explain import lessons
from bookgen.puzzles.sudoku.generate.generation import stream_puzzles
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, Grid, Variant
from bookgen.puzzles.sudoku.scale import TECHNIQUES
from bookgen.puzzles.sudoku.shape import shape_of
from bookgen.puzzles.sudoku.solver import steps_of
from bookgen.puzzles.sudoku.steps import Example
from bookgen.rng import derive_seed

BATCH, MAX_ATTEMPTS = 100, 400_000
ENOUGH_EXAMPLES, ENOUGH_ATTEMPTS = 60, 20_000


def positions(grid: Grid) -> Iterator[Example]:
    """Each step of a solve, with the position before it."""
    values = list(grid.givens)
    candidates = _plain_candidates(grid, grid.givens)
    for step in steps_of(grid):
        pencilled = tuple(tuple(sorted(digits)) for digits in candidates)
        yield Example(grid=grid, values="".join(values), candidates=pencilled, step=step)
        for cell, digit in step.eliminations:
            candidates[cell].remove(digit)
        if step.placement:
            cell, digit = step.placement
            values[cell] = DIGITS[digit - 1]
            candidates[cell].clear()
            for unit in _units(grid):
                for peer in unit if cell in unit else ():
                    candidates[peer].discard(digit)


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


def _section_for(name: str) -> SudokuSection:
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
    trivial = empty < 4 if "hidden-single" in step.technique else _in_trivial_cage(example)
    odd = "wing" in step.technique and len(step.digits) > 1
    odd |= "unique" in step.technique and len({cell for cell, _ in step.eliminations}) > 1
    odd |= step.technique == "forcing-chain" and not 5 <= len(step.links) <= 7
    return (
        100 * (trivial or odd)
        + (50 if step.placement else 3) * unexplained
        + 4 * (len(step.cells) + len(houses))
        + abs(len(step.eliminations) - 2)
        + sum(len(example.candidates[cell]) for cell in near) / 4
    )


def _in_trivial_cage(example: Example) -> bool:
    """A remainder is best shown in a cage of three, and other cage techniques in an untouched one."""
    step = example.step
    if not step.technique.startswith("cage"):
        return False
    cage = next(cage for cage in example.grid.cages or () if step.cells[0] in cage.cells)
    return len(cage.cells) != (3 if step.technique == "cage-remainder" else len(step.cells))


def choose(name: str) -> Example:
    section, seed = _section_for(name), derive_seed("example", name)
    found: list[Example] = []
    for start in range(0, MAX_ATTEMPTS, BATCH):
        for puzzle in filter(None, stream_puzzles(section, seed, range(start, start + BATCH))):
            grid = Grid(**{field.name: getattr(puzzle, field.name) for field in dataclasses.fields(Grid)})
            if any(step.technique == name for step in steps_of(grid)):
                found += [each for each in positions(grid) if each.step.technique == name][:3]
        if len(found) >= (1 if start >= ENOUGH_ATTEMPTS else ENOUGH_EXAMPLES):
            break
    return min(found, key=_clutter)


def main(names: list[str]) -> None:
    path = Path(lessons.__file__).with_name(lessons.EXAMPLES)
    lines = {json.loads(line)["step"]["technique"]: line for line in path.read_text("utf-8").splitlines()}
    for name in names or TECHNIQUES:
        example = choose(name)
        print(f"{name}: clutter {_clutter(example)}", file=sys.stderr)
        lines[name] = json.dumps(dataclasses.asdict(example), separators=(",", ":"))
        path.write_text("".join(f"{lines[each]}\n" for each in TECHNIQUES if each in lines), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])

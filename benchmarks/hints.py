"""How often hints fall where a reader of the level below really sticks.

That reader is the ladder cut off at the level below, started afresh from the filled cells after each hint.
"""

from collections.abc import Iterator
from statistics import fmean

from benchmarks.levels import sample
from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.sudoku.puzzle import BLANK, OUTSIDE, Sudoku, Variant
from bookgen.puzzles.sudoku.scale import CEILINGS
from bookgen.puzzles.sudoku.solver import SOLVER, state_for, tables_of

SHAPES: list[tuple[int, tuple[Variant, ...], int]] = [
    (9, (), 1000),
    (6, (), 30),
    (9, ("jigsaw",), 100),
    (9, ("killer",), 30),
]


def filled(values: str) -> int:
    return len(values) - values.count(BLANK) - values.count(OUTSIDE)


def walls(puzzle: Sudoku) -> Iterator[str]:
    """Each position at which the reader sticks, who is given the next hint's digit while there is one."""
    below = CEILINGS[LEVELS[LEVELS.index(puzzle.difficulty) - 1]]
    values, hinted = list(puzzle.givens), [hint.cell for hint in puzzle.hints or ()]
    for cell in [*hinted, None]:
        state = state_for(puzzle.size, puzzle.variants, below)
        for step in SOLVER.steps(tables_of(puzzle), state, "".join(values)):
            if step.placement:
                values[step.placement.cell] = puzzle.solution[step.placement.cell]
        if BLANK in values:
            yield "".join(values)
        if cell is not None:
            values[cell] = puzzle.solution[cell]


def on_walls(puzzle: Sudoku) -> list[bool]:
    """For each hint, whether the reader is stuck with just its `filled` cells, and lacks its digit."""
    stuck = list(walls(puzzle))
    return [
        turn < len(stuck) and filled(stuck[turn]) == hint.filled and stuck[turn][hint.cell] == BLANK
        for turn, hint in enumerate(puzzle.hints or ())
    ]


def run() -> None:
    print("| Puzzles | Hints each | At a wall | First move | Finished with them |\n|---|---|---|---|---|")
    for size, variants, count in SHAPES:
        for level in LEVELS[:-1] if variants else LEVELS:
            puzzles = sample(count, size=size, variants=variants, difficulty=level)
            opening = fmean(
                hint.filled == filled(each.givens) for each in puzzles for hint in (each.hints or ())[:1]
            )
            hits = finished = "-"
            if level not in LEVELS[:2]:
                hits = f"{fmean(hit for each in puzzles for hit in on_walls(each)):.1%}"
                finished = f"{fmean(len([*walls(each)]) <= len(each.hints or ()) for each in puzzles):.0%}"
            mean = fmean(len(each.hints or ()) for each in puzzles)
            name = " ".join((f"{size}x{size}", *variants, level))
            print(f"| {name} | {mean:.1f} | {hits} | {opening:.0%} | {finished} |", flush=True)

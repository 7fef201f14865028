"""No technique may ever remove a true candidate or place a false digit."""

import functools
import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.sudoku.explain.lessons import example_of
from bookgen.puzzles.sudoku.generate.generation import stream_puzzles
from bookgen.puzzles.sudoku.grading import grade_grids
from bookgen.puzzles.sudoku.options.limits import REACH
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE
from bookgen.puzzles.sudoku.scale import LADDER, TECHNIQUES, techniques_up_to, tenths
from bookgen.puzzles.sudoku.solver import SOLVER, state_for, steps_of, tables_of
from tests.support.boards import shape_id
from tests.support.sudoku import make

SHAPES = [(size, variants) for variants, sizes in REACH.items() for size in sizes]
ROUTINE = ["last-cell", "cage-remainder", "hidden-single-box", "cage-combination", "hidden-single-line"]


@functools.cache
def puzzles_of(shape):
    size, variants = shape
    count = 100 if shape == (9, ()) else 1 if size > 9 or "samurai" in variants else 4
    level = "medium" if "killer" in variants else "any"
    # The teaching examples bring the patterns that are too rare to meet by chance.
    taught = [example_of(name).grid for name in TECHNIQUES]
    grades = grade_grids([grid for grid in taught if (grid.size, grid.variants) == shape])
    made = make(count, generate=stream_puzzles, size=size, variants=variants, difficulty=level)
    return [*made, *(grade.sudoku for grade in grades)]


def assert_sound(steps, puzzle):
    for step in steps:
        assert step.placement or step.eliminations, step
        if step.placement:
            cell, digit = step.placement
            assert puzzle.solution[cell] == DIGITS[digit - 1], (step, puzzle)
        for cell, digit in step.eliminations:
            assert puzzle.solution[cell] != DIGITS[digit - 1], (step, puzzle)


def states_for(shape):
    """The whole ladder, then each technique without the simpler ones, which gives it far more to do."""
    yield state_for(*shape, TOP)
    routine = [name for name in ROUTINE if TECHNIQUES[name].holds(*shape)]
    for technique in techniques_up_to(TOP, *shape):
        yield SOLVER.new_state([*routine, technique.name, "naked-single"], TOP)


@functools.cache
def techniques_proved_on(shape):
    used = set()
    for state in states_for(shape):
        for puzzle in puzzles_of(shape):
            steps = SOLVER.steps(tables_of(puzzle), state, puzzle.givens)
            assert_sound(steps, puzzle)
            used |= {(TECHNIQUES[step.technique], tenths(step.rating)) for step in steps}
    assert all(each.tenths <= rating <= each.tenths + each.extra for each, rating in used)
    return {technique for technique, _ in used}


@pytest.mark.parametrize("shape", SHAPES, ids=shape_id)
def test_no_step_contradicts_the_solution(shape):
    assert set() < techniques_proved_on(shape) <= set(techniques_up_to(TOP, *shape))


def test_every_technique_was_put_to_the_test():
    assert set().union(*map(techniques_proved_on, SHAPES)) == set(LADDER)


@given(st.sampled_from([shape for shape in SHAPES if shape[1] and shape[0] <= 9]), st.integers(0, 2**32))
def test_a_variant_with_several_solutions_keeps_them(shape, seed):
    """The ladder may not lean on uniqueness there: killers are dug on its word."""
    rng = random.Random(seed)
    puzzle = rng.choice(puzzles_of(shape))
    share = rng.uniform(0, 0.4)
    givens = "".join(
        digit if digit == OUTSIDE or rng.random() < share else BLANK for digit in puzzle.solution
    )
    cages = puzzle.cages and tuple(cage for cage in puzzle.cages if rng.random() < 0.8)
    loosened = replace(puzzle, givens=givens, cages=cages)
    assert_sound(steps_of(loosened), loosened)

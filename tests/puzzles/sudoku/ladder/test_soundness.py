"""No technique may ever remove a true candidate or place a false digit."""

import functools
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bookgen.puzzles.sudoku.generation import stream_puzzles
from bookgen.puzzles.sudoku.ladder.passes import new_board
from bookgen.puzzles.sudoku.ladder.trace import steps_of, steps_on
from bookgen.puzzles.sudoku.puzzle import BLANK, DIGITS, OUTSIDE
from bookgen.puzzles.sudoku.reach import REACH
from bookgen.puzzles.sudoku.scale import LADDER, TECHNIQUES, TOP, tenths
from tests.support.boards import shape_id
from tests.support.sudoku import make

SHAPES = [(size, variants) for variants, sizes in REACH.items() for size in sizes]
ROUTINE = ["last-cell", "cage-remainder", "hidden-single-box", "cage-combination", "hidden-single-line"]


@functools.cache
def puzzles_of(shape):
    size, variants = shape
    count = 300 if shape == (9, ()) else 1 if size > 9 or "samurai" in variants else 4
    level = "medium" if "killer" in variants else "any"
    return make(count, generate=stream_puzzles, size=size, variants=variants, difficulty=level)


def assert_sound(steps, puzzle):
    for step in steps:
        assert step.placement or step.eliminations, step
        if step.placement:
            cell, digit = step.placement
            assert puzzle.solution[cell] == DIGITS[digit - 1], (step, puzzle)
        for cell, digit in step.eliminations:
            assert puzzle.solution[cell] != DIGITS[digit - 1], (step, puzzle)


@functools.cache
def uses_when_alone(shape):
    """Without the simpler techniques before it, even the rarest one has plenty to do."""
    uses = Counter()
    for technique in LADDER:
        if technique.holds(*shape):
            names = [name for name in ROUTINE if TECHNIQUES[name].holds(*shape)]
            board = new_board(shape[0], [*names, technique.name, "naked-single"], TOP)
            for puzzle in puzzles_of(shape):
                steps = [step for step in steps_on(board, puzzle) if step.technique == technique.name]
                assert_sound(steps, puzzle)
                assert all(0 <= tenths(step.rating) - technique.tenths <= technique.extra for step in steps)
                uses.update(step.technique for step in steps)
    return uses


@pytest.mark.parametrize("shape", SHAPES, ids=shape_id)
def test_the_whole_ladder_and_each_technique_alone_are_sound(shape):
    for puzzle in puzzles_of(shape):
        steps = steps_of(puzzle)
        assert_sound(steps, puzzle)
        assert all(TECHNIQUES[step.technique].holds(*shape) for step in steps)
    assert uses_when_alone(shape)


def test_every_technique_was_put_to_the_test():
    assert {name for shape in SHAPES for name in uses_when_alone(shape)} == set(TECHNIQUES)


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

"""What the ladder remembers and skips must change no step."""

from dataclasses import replace

import pytest

from bookgen.jit import kernel
from bookgen.puzzles.latin.ladder import journal
from bookgen.puzzles.latin.ladder.passes import PASSES
from bookgen.puzzles.latin.ladder.solving import UNSOLVED, begin, look_afresh, make_step
from bookgen.puzzles.latin.ladder.trace import read_steps
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.latin.tables import digits_of
from bookgen.puzzles.latin.techniques.templates import skip_settled_digit
from bookgen.puzzles.sudoku.scale import techniques_up_to
from bookgen.puzzles.sudoku.solver import SOLVER, tables_of
from tests.support.sudoku import make

WITHOUT_TEMPLATES = {
    name: [each for each in passes if each.finder is not skip_settled_digit]
    for name, passes in PASSES.items()
}


@kernel
def solve_forgetfully(tables, state, givens):
    begin(tables, state, givens)
    while state.empty:
        look_afresh(tables, state)
        technique, rating = make_step(tables, state)
        if rating == UNSOLVED:
            break
        journal.note(state, journal.STEP, technique, rating)


@pytest.mark.parametrize(
    ("count", "size", "variants"),
    [(60, 9, ()), (15, 9, ("diagonal",)), (8, 9, ("jigsaw",)), (3, 12, ()), (2, 9, ("samurai",))],
)
def test_a_solver_that_skips_nothing_takes_the_same_steps(count, size, variants):
    names = [each.name for each in techniques_up_to(TOP, size, variants)]
    usual = SOLVER.new_state(names, TOP)
    plain = replace(SOLVER, passes={**SOLVER.passes, **WITHOUT_TEMPLATES}).new_state(names, TOP)
    assert plain["pass_count"] < usual["pass_count"]
    for puzzle in make(count, size=size, variants=variants, difficulty="extreme"):
        solve_forgetfully(tables_of(puzzle), plain, digits_of(puzzle.givens))
        assert SOLVER.steps(tables_of(puzzle), usual, puzzle.givens) == read_steps(
            plain, list(SOLVER.ratings)
        )

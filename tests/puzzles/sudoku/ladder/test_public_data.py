"""Against ratings and solving times that others published."""

import pytest

from benchmarks.difficulty import agreement, solved, spearman, timed_puzzles
from bookgen.puzzles.api.grade import BEYOND_LADDER


def test_ratings_agree_with_sukaku_explainer(shared_data):
    shares = agreement(shared_data / "sudoku", every=3)
    assert shares.same_level >= 0.99
    assert shares.same_rating_to_4_4 >= 0.99
    assert shares.solved_to_7_4 >= 0.99


def test_effort_ranks_puzzles_as_players_times_do(shared_data):
    puzzles, seconds = timed_puzzles(shared_data / "sudoku")
    assert spearman([puzzle.effort for puzzle in puzzles], seconds) >= 0.70
    minutes = sorted(puzzle.minutes for puzzle in puzzles)
    assert minutes[len(minutes) // 2] == pytest.approx(sorted(seconds)[len(seconds) // 2] / 60, abs=1)


def test_the_hardest_puzzles_end_with_a_verdict(shared_data):
    lines = (shared_data / "sudoku" / "hard.txt").read_text().split()[:200]
    puzzles = solved(lines)
    assert len(puzzles) == len(lines)
    assert {puzzle.technique for puzzle in puzzles if puzzle.rating is None} == {BEYOND_LADDER}


def test_spearman_shares_ranks_between_ties():
    assert spearman([1, 10, 100], [3, 2, 1]) == pytest.approx(-1)
    assert spearman([1, 2, 2, 3], [1, 2, 3, 4]) == pytest.approx(0.9**0.5)

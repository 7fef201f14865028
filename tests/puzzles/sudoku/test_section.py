import pickle
import subprocess
import sys
from dataclasses import replace

import pytest
from pydantic import ValidationError

from bookgen.errors import Problem
from bookgen.puzzles.sudoku.kind import SUDOKU
from bookgen.puzzles.sudoku.options.section import SudokuSection
from bookgen.puzzles.sudoku.puzzle import Cage
from tests.support.sudoku import make, section


def problems(make_section, **options):
    with pytest.raises(ValidationError) as refusal:
        make_section(**options)
    return [problem for error in refusal.value.errors() for problem in error["ctx"]["error"].problems]


def from_file(lines, **options):
    context = {"read": lambda path: "\n".join(lines).encode()}
    return SudokuSection.model_validate({"from": "mine.txt", **options}, context=context)


@pytest.fixture(scope="module")
def lines():
    return [puzzle.givens for puzzle in make(3)]


@pytest.mark.parametrize(
    "written", ["28-32", " 28 - 32", "28–32", "28 to 32", "28..32", ["28", "32"], (28, 32)]
)
def test_a_range_of_clues_is_read_as_people_write_it(written):
    assert section(clues=written).clues == (28, 32)


def test_spelling_and_order_change_no_recipe():
    plain = section(size=8, variants=["diagonal", "jigsaw"], technique="x-wing", clues=[20, 20])
    typed = section(
        size="8x8", variants="Jigsaw, DIAGONAL", technique="X Wing", clues="20", difficulty="Hard"
    )
    assert (
        typed.recipe
        == plain.recipe
        == plain.model_copy(update={"symbols": "shapes", "order": "drawn"}).recipe
    )
    assert SudokuSection.model_validate(typed.model_dump(mode="json")) == typed


@pytest.mark.parametrize(
    ("options", "level"),
    [
        ({}, "medium"),
        ({"size": 4}, "easy"),
        ({"technique": "xy-wing"}, "expert"),
        ({"difficulty": "any"}, "any"),
    ],
)
def test_the_default_level(options, level):
    assert section(**options).difficulty == level


@pytest.mark.parametrize(
    ("options", "key", "words"),
    [
        ({"clues": "12"}, "clues", "at least 17"),
        ({"clues": "18-21"}, "clues", "too few"),
        ({"clues": "81"}, "clues", "22-60"),
        ({"clues": "30-31", "symmetry": "quarter"}, "clues", "29 or 32"),
        ({"clues": "15", "size": 6, "difficulty": "easy"}, "clues", "14 or 16"),
        ({"clues": "30", "difficulty": "beginner"}, "clues", "41-80"),
        ({"clues": "30", "variants": "killer"}, "clues", "no givens"),
        ({"clues": "32-28"}, None, "28-32"),
        ({"clues": "many"}, None, "such as"),
        ({"size": 4, "difficulty": "expert"}, "difficulty", "hardest level is easy"),
        ({"size": 4, "count": 100_000}, "count", "288"),
        ({"size": 6, "variants": "hyper"}, "size", "size 9"),
        ({"size": 6, "symmetry": "quarter", "difficulty": "hard"}, "symmetry", "up to medium"),
        ({"variants": "jigsaw, samurai"}, "variants", "no boxes"),
        ({"variants": "killer", "symbols": "letters"}, "symbols", "add up numbers"),
        ({"variants": "disjoint", "symbols": "shapes"}, "symbols", "mark its groups"),
        ({"technique": "xwing"}, None, "did you mean x-wing"),
        ({"technique": "x-wing", "difficulty": "easy"}, "difficulty", "hard, not easy"),
        ({"technique": "unique-rectangle", "variants": "diagonal"}, "technique", "never"),
        ({"technique": "rule-of-45"}, "technique", "never"),
        ({"technique": "hidden-quad"}, "technique", "too rare"),
        ({"technique": "x-wing", "size": 4}, "technique", "cannot reach hard"),
    ],
    ids=str,
)
def test_what_cannot_be_made_is_refused_with_a_cause_and_a_fix(options, key, words):
    (problem,) = problems(section, **options)
    assert problem.key == ((key,) if key else ())
    assert problem.fix
    assert words in str(problem)


def test_a_stored_section_opens_even_if_it_could_not_be_generated_now():
    stored = SudokuSection.model_validate({"count": 1, "clues": "17"}, context={"stored": True})
    assert stored.clues == (17, 17)


def test_a_file_sets_the_count_and_the_shape():
    read = from_file([puzzle.givens for puzzle in make(2, size=6, difficulty="easy")])
    assert (read.count, read.size, read.difficulty) == (2, 6, "any")
    assert [entry.place for entry in SUDOKU.listed(read)] == ["mine.txt:1", "mine.txt:2"]


def test_a_stored_or_pickled_section_needs_no_file(lines):
    read = from_file(lines, count=2)
    for copy in (
        SudokuSection.model_validate(read.model_dump(mode="json")),
        pickle.loads(pickle.dumps(read)),
    ):
        assert (copy, copy.count, SUDOKU.listed(copy)) == (read, 2, ())


def test_a_file_that_does_not_fit_its_section_is_refused(lines):
    found = problems(from_file, lines=lines, count=4, size=6, difficulty="easy", symmetry="none")
    assert {problem.key for problem in found} == {("count",), ("size",), ("difficulty",), ("symmetry",)}
    (mixed,) = problems(from_file, lines=[*lines, make(size=6, difficulty="easy")[0].givens])
    assert (mixed.place, "6x6" in mixed.cause) == ("mine.txt:4", True)
    (short,) = problems(from_file, lines=[lines[0], lines[1][:-1]])
    assert short.place == "mine.txt:2"


def test_only_sound_puzzles_are_adopted():
    (puzzle,) = make()
    clashing, open_ended = "11".ljust(81, "."), "12".ljust(81, ".")
    sound, *refused = SUDOKU.import_puzzles(SUDOKU.listed(from_file([puzzle.givens, clashing, open_ended])))
    assert sound == puzzle
    assert [(type(each), each.place) for each in refused] == [
        (Problem, "mine.txt:2"),
        (Problem, "mine.txt:3"),
    ]


def test_faults_finds_each_way_that_a_stored_puzzle_can_be_wrong():
    (classic, other), (killer,) = make(2), make(size=6, variants="killer")
    (jigsaw,) = make(variants="jigsaw", difficulty="easy")
    wrong = {
        "several solutions": replace(classic, givens=classic.givens[:9].ljust(81, ".")),
        "no solution": replace(classic, givens="11" + classic.givens[2:]),
        "not the puzzle's solution": replace(classic, solution=other.solution),
        "80 cells": replace(classic, givens=classic.givens[1:]),
        "no digit": replace(classic, givens="G" + classic.givens[1:]),
        "do not agree": replace(classic, size=7),
        "regions": replace(jigsaw, regions="A" * 81),
        "cages": replace(killer, cages=(Cage(3, (0, 900)), *killer.cages[1:])),
    }
    faults = SUDOKU.faults([classic, *wrong.values(), killer])
    assert faults[0] is faults[-1] is None
    for words, fault in zip(wrong, faults[1:-1], strict=True):
        assert words in fault


def test_puzzles_rise_in_effort_unless_told_otherwise():
    puzzles = make(20)
    efforts = [puzzle.effort for puzzle in SUDOKU.arrange(section(), puzzles)]
    assert efforts == sorted(puzzle.effort for puzzle in puzzles) != [puzzle.effort for puzzle in puzzles]
    assert SUDOKU.arrange(section(order="drawn"), puzzles) == puzzles


def test_planning_a_section_loads_no_numerical_library():
    script = (
        "import sys; from bookgen.puzzles.sudoku.kind import SUDOKU\n"
        "SUDOKU.max_misses(SUDOKU.section_type(count=1, clues='28-32'))\n"
        "print({'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"

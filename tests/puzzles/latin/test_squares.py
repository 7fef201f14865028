"""Calcudoku and Futoshiki: their puzzles against SAT, their techniques against the solution."""

import dataclasses
import functools
import itertools
import random
import re
import shutil
import tomllib
from collections import Counter

import pytest

import bookgen
from benchmarks.latin import LEVELS, PEERS, their_levels
from bookgen.graphics.fonts import Fonts
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.presenter import DrawContext
from bookgen.puzzles.api.registry import KINDS
from bookgen.puzzles.latin.shape import BLANK
from bookgen.puzzles.logic.examples import examples_of
from bookgen.words import Words, topics
from tests.support.latin import solutions

BOTH = pytest.mark.parametrize("kind", PEERS)
OFFERED = LEVELS[:-1]


@functools.cache
def made(kind, size, level, count=2, **options):
    return list(bookgen.generate(count, kind=kind, size=size, difficulty=level, seed=size, **options))


def taught(kind):
    """These bring the patterns that are too rare to meet by chance."""
    lines = [example.line for example in examples_of(f"bookgen.puzzles.{kind}").values()]
    return [grade.puzzle for grade in bookgen.grade(lines, kind=kind)]


@BOTH
@pytest.mark.parametrize("size", range(4, 10))
def test_every_size_and_level_has_one_solution_and_keeps_its_grade(kind, size):
    for level in OFFERED:
        puzzle = made(kind, size, level)[0]
        assert puzzle.difficulty == level
        assert solutions(to_fields(puzzle)) == [puzzle.solution]
        assert bookgen.grade(KINDS[kind].codec.line(puzzle), kind=kind).puzzle == puzzle
        assert puzzle.hints
        assert all(puzzle.solution[hint.cell] == str(hint.digit) for hint in puzzle.hints)


def loosened(puzzle, rng):
    """With a few clues dropped or changed, so that it may have several solutions or none."""
    fields = to_fields(puzzle)
    if puzzle.kind == "futoshiki":
        fields["less"] = [
            sign[:: rng.choice([1] * 8 + [-1])] for sign in fields["less"] if rng.random() < 0.9
        ]
    else:
        for cage in rng.sample(fields["cages"], rng.randrange(2, len(fields["cages"]))):
            total = sum(int(puzzle.solution[cell]) for cell in cage["cells"])
            cage |= {"op": "+", "target": total + (len(cage["cells"]) > 1 and rng.random() < 0.1)}
    return fields


@BOTH
def test_the_search_counts_as_sat_does(kind):
    rng, counts = random.Random(1), set()
    for puzzle in made(kind, 5, "easy", 40):
        fields = loosened(puzzle, rng)
        counts.add(count := len(solutions(fields)))
        assert bookgen.grade(fields).solutions == count
    assert counts == {0, 1, 2}


@BOTH
def test_every_technique_is_sound_and_is_explained(kind):
    used, grader = set(), KINDS[kind].grader
    generated = (puzzle for size in (4, 6, 9) for level in OFFERED for puzzle in made(kind, size, level))
    for puzzle in itertools.chain(taught(kind), generated, made(kind, 5, "hard", 30)):
        steps = grader.steps(puzzle, Words())
        assert sum(step.placement is not None for step in steps) == puzzle.givens.count(BLANK)
        for step in steps:
            assert step.placement or step.eliminations, step
            assert not step.placement or puzzle.solution[step.placement.cell] == str(step.placement.digit)
            assert all(puzzle.solution[cell] != str(digit) for cell, digit in step.eliminations), step
            assert "{" not in step.text
            used.add(step.technique)
    assert used == set(KINDS[kind].ladder.ratings)


@BOTH
@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "zh"])
def test_every_lesson_is_worded_and_drawn(kind, language):
    context = DrawContext(BookStyle(Fonts()), Words(language))
    section = KINDS[kind].section_type(count=1, size=9, difficulty="expert")
    presenter = KINDS[kind].presenter
    (rules,), (_, *lessons) = (
        presenter.rules([section], context),
        presenter.techniques([section], None, context),
    )
    assert len(lessons) == len(KINDS[kind].ladder.techniques)
    for lesson in (rules, *lessons):
        assert not re.search("[{}]", "".join([lesson.title, *lesson.paragraphs, lesson.caption]))
        assert lesson.diagram(330).width <= 330.01


@BOTH
def test_the_lessons_show_steps_that_the_ladder_makes(kind):
    grader, codec = KINDS[kind].grader, KINDS[kind].codec
    for example in examples_of(f"bookgen.puzzles.{kind}").values():
        assert (example.position, example.step) in grader.positions(codec.parse_line(example.line))


@BOTH
def test_the_proof_refuses_a_wrong_answer_and_a_loose_puzzle(kind):
    puzzle = made(kind, 6, "medium")[0]
    swapped = dataclasses.replace(puzzle, solution=puzzle.solution.translate(str.maketrans("16", "61")))
    if kind == "futoshiki":
        loose = dataclasses.replace(puzzle, less=puzzle.less[:3])
    else:
        rows = (type(puzzle.cages[0])("+", 21, tuple(range(start, start + 6))) for start in range(0, 36, 6))
        loose = dataclasses.replace(puzzle, cages=tuple(rows))
    short = dataclasses.replace(puzzle, solution="x")
    wrong = "the answer is not the puzzle's solution"
    assert KINDS[kind].faults([swapped, loose, short]) == [wrong, "it has several solutions", wrong]


@pytest.mark.skipif(not shutil.which("sgt-keen", path="/usr/games:/usr/bin"), reason="needs sgt-puzzles")
@pytest.mark.parametrize(("kind", "theirs"), [("calcudoku", "5de 5dn 5dh"), ("futoshiki", "5dt 5de 5dk")])
def test_our_levels_rise_with_tathams(kind, theirs):
    found = [their_levels(kind, parameters, 30) for parameters in theirs.split()]
    assert [levels.most_common(1)[0][0] for levels in found] == ["easy", "medium", "hard"]
    assert not any(levels["extreme"] for levels in found)


def test_cages_are_small_and_varied_and_may_repeat_a_digit():
    puzzles = made("calcudoku", 7, "hard", 40)
    cages = [
        (cage, [puzzle.solution[cell] for cell in cage.cells]) for puzzle in puzzles for cage in puzzle.cages
    ]
    shares = {op: count / len(cages) for op, count in Counter(cage.op for cage, _ in cages).items()}
    assert {len(digits) for _, digits in cages} - {1} == {2, 3, 4, 5}
    assert shares.get("=", 0) < 0.05
    assert all(0.08 < shares[op] < 0.4 for op in "+-*/")
    assert any(len(set(digits)) < len(digits) for _, digits in cages)
    assert 999 < max(cage.target for cage, _ in cages) <= 9999


@pytest.mark.parametrize(
    ("typed", "used"),
    [("add", "+"), ("+-", "+-"), (("Addition", "minus"), "+-"), ("× and ÷", "*/"), ("times, add", "+*")],
)
def test_operations_limit_the_cages(typed, used):
    puzzles = made("calcudoku", 6, "medium", 5, operations=typed)
    assert {cage.op for puzzle in puzzles for cage in puzzle.cages} - {"="} == set(used)


def test_signs_do_the_work():
    for puzzle in made("futoshiki", 7, "hard", 10):
        assert 49 - puzzle.givens.count(BLANK) <= min(7, len(puzzle.less) / 2)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"kind": "calcudoku", "operations": "subtract, divide"}, "include add or multiply"),
        ({"kind": "calcudoku", "operations": "power"}, "no operation 'power'"),
        ({"kind": "calcudoku", "size": 10}, "9"),
        ({"kind": "futoshiki", "size": "3x3"}, "4"),
        ({"kind": "futoshiki", "difficulty": "extreme"}, "expert"),
    ],
)
def test_what_cannot_be_made_is_refused(options, told):
    with pytest.raises(bookgen.InputError, match=told):
        bookgen.generate(1, **options)


def cages(*first):
    rest = [
        {"op": "=", "target": 1, "cells": [cell]}
        for cell in range(16)
        if all(cell not in c for *_, c in first)
    ]
    own = [{"op": op, "target": target, "cells": cells} for op, target, cells in first]
    return {"kind": "calcudoku", "size": 4, "cages": own + rest}


def signs(less, givens="." * 16, size=4):
    return {"kind": "futoshiki", "size": size, "givens": givens, "less": less}


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        (cages(("+", 3, [0, 1]), ("+", 3, [1, 2])), "every cell exactly once"),
        (cages(("+", 3, [3, 4])), "not in one piece"),
        (cages(("-", 1, [0, 1, 2])), "must have two cells"),
        (cages(("/", 0, [0, 1])), "target"),
        (cages(("*", 2**40, [0, 1])), "target"),
        (cages(("+", 16, list(range(7)))), "more than 6 cells"),
        (signs([[3, 4]]), "neighbouring"),
        (signs([[15, 19]]), "neighbouring"),
        (signs([[0, 1], [1, 0]]), "each way"),
        (signs([], "5" + "." * 15), "from 1 to 4"),
        (signs([], "..."), "16 cells"),
        (signs([], "." * 100, 10), "from 4 to 9"),
    ],
)
def test_fields_that_compiled_code_could_not_trust_are_refused(fields, told):
    with pytest.raises(bookgen.InputError, match=told):
        bookgen.grade(fields)


@BOTH
def test_a_damaged_line_is_graded_or_refused(kind):
    rng, line, outcomes = random.Random(2), KINDS[kind].codec.line(made(kind, 5, "easy")[0]), set()
    for _ in range(150):
        at = rng.randrange(len(line))
        damaged = line[:at] + rng.choice(["", *"0159_azdmULR,:é"]) + line[at + rng.randrange(2) :]
        try:
            outcomes.add(bookgen.grade(damaged, kind=kind).solutions)
        except bookgen.InputError:
            outcomes.add("refused")
    assert {0, "refused"} <= outcomes


@BOTH
def test_a_lesson_on_singles_accounts_for_every_other_cell_and_digit(kind):
    def told(technique):
        example = examples_of(f"bookgen.puzzles.{kind}")[technique]
        grid = KINDS[kind].codec.parse_line(example.line)
        return example, grid.size, KINDS[kind].presenter.walk_through(example, grid, Words())

    example, size, text = told("naked-single")
    assert set(re.findall(r"\b\d\b", re.sub(r"(row|column) \d", "", text))) >= set("123456789"[:size])
    example, size, text = told("hidden-single-line")
    (line,) = example.step.houses
    cells = range(line * size, (line + 1) * size) if line < size else range(line - size, size**2, size)
    assert text.count("because") == [example.position.values[cell] for cell in cells].count(BLANK) - 1 > 0


@BOTH
def test_no_word_is_borrowed_from_sudoku(kind, monkeypatch):
    (puzzle,), presenter = made(kind, 7, "expert", 1), KINDS[kind].presenter
    own = [topic for topic in topics("en") if topic.parents[1].name != "sudoku"]
    entries = {key: text for each in own for key, text in tomllib.loads(each.read_text("utf-8")).items()}
    monkeypatch.setattr("bookgen.words.catalogue", lambda language: entries)
    context = DrawContext(BookStyle(Fonts()), Words())
    section = KINDS[kind].section_type(count=1, size=7, difficulty="expert")
    assert presenter.rules([section], context)
    assert presenter.techniques([section], None, context)
    assert presenter.levels([section], context.words)
    assert presenter.hint_room(section, context.words)
    assert all(KINDS[kind].grader.steps(each, context.words) for each in [puzzle, *taught(kind)])

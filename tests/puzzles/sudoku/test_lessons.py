import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from bookgen.puzzles.sudoku.explain.lessons import example_of, lesson, techniques_for
from bookgen.puzzles.sudoku.scale import TECHNIQUES
from bookgen.words import Language, Words
from scripts.technique_examples import positions


def names(*args, **options):
    return [technique.name for technique in techniques_for(*args, **options)]


@pytest.mark.parametrize("name", TECHNIQUES)
def test_an_example_is_a_real_step_of_the_ladder(name):
    """If the ladder has changed, run scripts/technique_examples.py for this technique."""
    example = example_of(name)
    assert example.step.technique == name
    assert example in positions(example.grid)


@pytest.mark.parametrize("language", get_args(Language))
def test_every_technique_has_a_lesson_of_its_own(language):
    lessons = [lesson(name, Words(language)) for name in TECHNIQUES]
    assert len({each.title for each in lessons}) == len({each.text for each in lessons}) == len(TECHNIQUES)
    assert not any("{" in each.caption or "None" in each.caption for each in lessons)


def test_a_section_needs_only_what_holds_for_it():
    assert names(9, (), "easy") == ["last-cell", "hidden-single-box", "hidden-single-line"]
    assert names(9, (), ratings=[1.2, 2.0])[-1] == "direct-hidden-pair"
    assert names(9, (), technique="hidden-triple")[-1] == "hidden-triple"
    assert "rule-of-45" in names(9, ("killer",), "medium")
    assert "unique-rectangle" in {*names(9, (), "expert")} - {*names(9, ("diagonal",), "expert")}


def test_the_manual_lists_the_ladder_as_it_is():
    manual = (Path(__file__).parents[3] / "docs" / "difficulty.md").read_text("utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \| (\d\.\d)", manual.partition("## The ladder")[2], re.MULTILINE)
    assert rows == [(technique.name, str(technique.rating)) for technique in TECHNIQUES.values()]


def test_hints_and_lessons_need_no_solver():
    code = (
        "import sys; from bookgen.puzzles.sudoku.explain import hints, lessons; lessons.example_of('x-wing');"
        "sys.exit(bool({'numba', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

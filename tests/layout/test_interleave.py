"""Books whose sections take turns."""

import itertools
import json
import random

import pytest

import bookgen
from bookgen.edition import Printed
from bookgen.errors import InputError
from bookgen.layout.page.volume import book_volume
from bookgen.puzzles.api.grade import LEVELS
from bookgen.verification import verify_book
from tests.support.books import make_book, stored, write_spec
from tests.support.pages import kinds_of, plan_of, samples, texts_on, volume_of

BOOK = """
title: Turns
seed: 1
interleave: true
hints: true
front_matter: [contents]
formats: {small: {print: {trim: a5}}}
sections:
  - {size: 6, difficulty: easy, count: 8}
  - {kind: match3, count: 3, per_page: 1}
  - {size: 4, difficulty: beginner, count: 12}
"""


def sudoku(level, count, **more):
    return {"difficulty": level, "count": count, "per_page": 2, **more}


def match3(count, **more):
    return {"kind": "match3", "count": count, "per_page": 1, **more}


def pages_of(plan):
    parts = [part for part in plan.layout.book.parts if part.kind == "puzzles"]
    return [part.section for part in parts for _ in range(part.pages)]


def test_kinds_alternate_by_pages_and_rise_in_level():
    plan = plan_of(interleave=True, sections=[sudoku("hard", 4), match3(4), sudoku("easy", 4)])
    assert [each for each in pages_of(plan) if each != 1] == [2, 2, 0, 0]
    assert all((one == 1) != (other == 1) for one, other in itertools.pairwise(pages_of(plan)))


def test_sections_of_one_kind_and_level_alternate():
    plan = plan_of(interleave=True, sections=[sudoku("easy", 6), sudoku("easy", 6, size=6)])
    assert pages_of(plan) == [0, 1] * 3


def test_a_short_section_is_spread_over_the_book():
    pages = pages_of(plan_of(interleave=True, sections=[sudoku("easy", 40), match3(2)]))
    assert [at for at, section in enumerate(pages) if section == 1] == [5, 16]


@pytest.mark.parametrize("seed", range(6))
def test_every_puzzle_has_one_place_and_no_level_falls(seed):
    rng = random.Random(seed)
    sections = [sudoku(rng.choice(LEVELS[:4]), rng.randint(1, 15)) for _ in range(4)] + [
        match3(rng.randint(1, 9))
    ]
    place = rng.choice(["back", "section", "separate"])
    plan = plan_of(interleave=True, sections=sections, answers={"place": place})
    placed = list(plan.in_book_order([range(each["count"]) for each in sections]))
    assert sorted(placed, key=lambda each: each[0]) == [
        (index, nth) for index, each in enumerate(sections) for nth in range(each["count"])
    ]
    levels = [LEVELS.index(sections[index]["difficulty"]) for index, _ in placed if index < 4]
    assert levels == sorted(levels)
    pages, answers = zip(*plan.places(), strict=True)
    assert (list(pages), list(answers)) == (sorted(pages), sorted(answers))
    assert len(set(pages)) == sum(-(-each["count"] // each["per_page"]) for each in sections)


def test_pages_are_headed_by_their_section_and_the_contents_list_a_title_once():
    sections = [
        sudoku("easy", 2, title="Grids"),
        sudoku("medium", 2, title="Grids"),
        match3(2, title="Tiles"),
    ]
    plan = plan_of(interleave=True, sections=sections, front_matter=["contents"], style={"openers": True})
    drawn = plan.in_book_order([samples(section) for section in plan.spec.sections])
    volume = book_volume(plan, [Printed(0, index, 0, None, puzzle) for index, puzzle in drawn])
    for index, (page, _) in zip(plan.order, plan.places(), strict=True):
        assert texts_on(volume, page)[0] == sections[index]["title"]
    entries = {entry.title: entry for entry in plan.layout.book.entries}
    for title, entry in list(entries.items())[:2]:
        numbers = [at for at, index in enumerate(plan.order, 1) if sections[index]["title"] == title]
        assert entry.page == plan.page_of("puzzles", numbers[0])
        assert entry.detail.startswith(f"Puzzles {numbers[0]}")
        assert entry.detail.endswith(str(numbers[-1]))
    assert len(plan.layout.book.entries) == len(entries) == 3


def test_answers_of_short_turns_share_their_rows():
    sections = [sudoku("easy", 12, per_page=1), sudoku("easy", 12, size=12, per_page=1)]
    plan = plan_of(interleave=True, sections=sections)
    assert kinds_of(plan).count("answers") <= 24 / min(each.answers.per_page for each in plan.sections)


def test_a_book_verifies_and_keeps_its_numbers_in_a_format_a_rebuild_and_a_reprint(tmp_path):
    book = bookgen.build(write_spec(tmp_path, BOOK), tmp_path / "output", workers=0)
    first = stored(book.folder)["puzzles"]
    assert [each["section"] for each in first] != sorted(each["section"] for each in first)
    assert verify_book(book.folder, book.edition) == []
    assert stored(make_book(tmp_path, BOOK))["puzzles"] == first

    # Another density would interleave them otherwise, as a later release's defaults might.
    edition = stored(book.folder)
    edition["spec"]["sections"][2]["per_page"] = 2
    path = book.folder / "edition.json"
    path.write_text(json.dumps(edition))
    again = bookgen.reprint(path, tmp_path / "again", workers=0).edition
    assert [each.puzzle for each in again.puzzles] == [each.puzzle for each in book.edition.puzzles]

    last = next(each for each in reversed(edition["puzzles"]) if each["section"] == 2)
    last["solution"] = last["solution"][::-1][:-1] + last["solution"][-1]
    path.write_text(json.dumps(edition))
    with pytest.raises(InputError, match=f"puzzle {last['number']}:"):
        bookgen.reprint(path, tmp_path / "broken", workers=0)


def test_the_levels_name_no_kind_where_only_one_has_any():
    volume = volume_of(plan_of(front_matter=["levels"], sections=[sudoku("easy", 2), match3(1)]))
    assert any(text.startswith("Scanning") for text in texts_on(volume, 1))

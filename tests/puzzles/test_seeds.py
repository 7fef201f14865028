"""A seed gives the puzzles that it gave in 0.1.0, whose own output these digests are."""

import hashlib
import json

import pytest

import bookgen
from bookgen.puzzles.api.codec import to_fields
from tests.support.books import make_book, stored

SEEDS = (1, 2, 987654321012)
PUZZLE = ("givens", "solution", "regions", "cages", "deal", "columns", "stock", "moves", "board", "swaps")
GRADE = ("difficulty", "rating", "technique", "effort", "minutes")

STREAMS = {
    "any": ({}, "07ae08ea8551", "32fdb8e4c02e"),
    "easy": ({"difficulty": "easy"}, "3f5829d11b8a", "606ccbc81666"),
    "hard": ({"difficulty": "hard", "symmetry": "none"}, "6620c70bef29", "e48c3010e2e8"),
    "expert": ({"difficulty": "expert"}, "fbb6740409ee", "76bcdf890c5b"),
    "4x4": ({"size": 4}, "0854232049b6", "354bd197f757"),
    "6x6": ({"size": 6, "difficulty": "easy"}, "5b87fd0dc081", "a2f4c5efc016"),
    "12x12": ({"size": 12, "difficulty": "easy"}, "4a0acd0a8217", "82c7cc8dba6b"),
    "diagonal": ({"variants": ["diagonal"]}, "dc2c4faee6cb", "80a8c147e143"),
    "jigsaw": ({"variants": ["jigsaw"], "size": 6}, "434e8a23d759", "db35129c39f3"),
    "killer": ({"variants": ["killer"], "size": 6}, "3a22c9025f02", "2df14bff3e6d"),
    "samurai": ({"variants": ["samurai"], "difficulty": "easy"}, "cc2c23ef6d67", "9780848a484d"),
}

# The kinds that 0.1.0 made only in books.
SECTIONS = {
    "kind: klondike": "f3eab087a086",
    "kind: klondike, draw: 3, winnable: false": "3a1a91c94166",
    "kind: freecell": "b9d24288f14f",
    "kind: match3": "15f22b9cfead",
    "kind: match3, mode: best": "4e37db975903",
    "kind: match3, mode: clear": "c984a890cc59",
}


def digest(puzzles, names):
    values = [[puzzle.get(name) or None for name in names] for puzzle in puzzles]
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:12]


def streamed(options):
    puzzles = [to_fields(each) for seed in SEEDS for each in bookgen.generate(2, seed=seed, **options)]
    return digest(puzzles, PUZZLE), digest(puzzles, GRADE)


def printed(folder, section, seed, name="pinned"):
    text = f"id: {name}\ntitle: T\nfront_matter: []\nsections: [{{count: 1, {section}}}]"
    return stored(make_book(folder / f"{name}-{seed}", text, seed=seed))["puzzles"]


def in_books(folder, section):
    return digest([each for seed in SEEDS for each in printed(folder, section, seed)], PUZZLE)


@pytest.mark.parametrize("name", STREAMS)
def test_a_seed_gives_the_released_sudoku_and_grades(name):
    options, puzzles, grades = STREAMS[name]
    assert streamed(options) == (puzzles, grades)


@pytest.mark.parametrize("section", SECTIONS)
def test_a_seed_gives_the_released_deals_and_boards(tmp_path, section):
    assert in_books(tmp_path, section) == SECTIONS[section]


def test_two_books_with_one_seed_differ_even_with_no_history_between_them(tmp_path):
    first, second = (printed(tmp_path, "difficulty: easy", 1, name) for name in ("first", "second"))
    assert digest(first, PUZZLE) != digest(second, PUZZLE)

"""Grids, starters, the proof and the refusals."""

import dataclasses
import random

import pytest

import bookgen
from bookgen.pipeline.checking import check
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.crossword.check import fault
from bookgen.puzzles.crossword.kinds import CROSSWORD, FILL_IN
from bookgen.puzzles.crossword.models import Entry, FillIn, grid_of
from bookgen.puzzles.wordlists import builtin
from tests.support.books import make_book, stored, write_spec
from tests.support.crossword import assert_sound, fittings

TREES = [
    "oak",
    "ash",
    "silver birch",
    "elm",
    "maple",
    "cedar",
    "willow",
    "beech",
    "larch",
    "holly",
    "rowan",
    "yew",
]


def made(kind, count, **options):
    return kind.generate(kind.section_type.model_validate({"count": 1, **options}), 4, range(count))


def clued(*words):
    return [{"title": "T", "words": words, "clues": [f"Clue {at}" for at in range(len(words))]}]


def density(puzzle):
    return 1 - "".join(puzzle.grid).count("#") / len(puzzle.grid) / len(puzzle.grid[0])


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_every_theme_makes_the_smallest_fill_in(language):
    themes = {each.title: each for each in builtin.themes(language).values()}
    puzzles = made(FILL_IN, len(themes), language=language, difficulty="easy")
    assert {puzzle.theme for puzzle in puzzles} == set(themes)
    for puzzle in puzzles:
        assert_sound(to_fields(puzzle))
        assert len(puzzle.entries) >= 12
        assert max(len(puzzle.grid), len(puzzle.grid[0])) <= 11
        assert density(puzzle) > 0.4


def test_levels_grow():
    counts = []
    for level in "easy", "medium", "hard":
        puzzles = made(FILL_IN, 10, difficulty=level)
        for puzzle in puzzles:
            assert_sound(to_fields(puzzle))
        counts.append(sum(len(puzzle.entries) for puzzle in puzzles) / 10)
    assert counts[0] + 3 < counts[1] < counts[2] - 3


def test_words_of_one_length_get_the_starters_that_they_need():
    numbers = list(map(str, random.Random(1).sample(range(1000, 10000), 14)))
    started = [puzzle for puzzle in made(FILL_IN, 6, list=numbers) if puzzle.starters]
    assert started
    for puzzle in started:
        assert_sound(to_fields(puzzle))
        assert (
            fault(dataclasses.replace(puzzle, starters=puzzle.starters[1:]))
            == "its words fit in more than one way"
        )


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_built_in_clues_make_crosswords_and_give_nothing_away(language):
    section = CROSSWORD.section_type.model_validate({"count": 1, "language": language})
    for puzzle in made(CROSSWORD, len(section.word_lists), language=language):
        assert_sound(to_fields(puzzle))
        assert builtin.theme_key(puzzle.theme) in builtin.themes(language)
        for entry in puzzle.entries:
            assert entry.letters not in {*map(section.letters, entry.clue.split()), *builtin.blocked_words()}


@pytest.mark.parametrize("count", [6, 15, 40, 100])
def test_a_crossword_places_every_word_with_its_own_clue(count):
    known = sorted({word.upper() for theme in builtin.themes("en").values() for word in theme.words})
    words = random.Random(count).sample(known, count)
    for puzzle in made(CROSSWORD, 2, lists=clued(*words)):
        assert_sound(to_fields(puzzle))
        assert {each.letters: each.clue for each in puzzle.entries} == {
            w: f"Clue {n}" for n, w in enumerate(words)
        }
        assert density(puzzle) > (0.2 if count < 15 else 0.35)


def test_a_clue_ends_with_the_lengths_of_its_words_once():
    lists = [
        {"title": "", "words": ["ice cream", "jack-in-the-box", "o’clock"], "clues": ["A", "B", "C (1,5)"]}
    ]
    (puzzle,) = made(CROSSWORD, 1, lists=lists)
    assert sorted(entry.text for entry in puzzle.entries) == ["A\xa0(3,5)", "B\xa0(4-2-3-3)", "C (1,5)"]


def test_a_short_list_fills_a_grid_for_each_of_a_class():
    puzzles = list(bookgen.generate(30, kind="crossword", lists=clued(*TREES[:7]), seed=1))
    assert len({puzzle.grid for puzzle in puzzles}) == 30


def test_words_picks_from_a_long_list():
    puzzles = made(CROSSWORD, 4, lists=clued(*TREES), words=5)
    assert {len(puzzle.entries) for puzzle in puzzles} == {5}
    assert len({entry.letters for puzzle in puzzles for entry in puzzle.entries}) > 5


def fill_in(*entries, grid=None, starters=()):
    placed = tuple(Entry(*entry) for entry in entries)
    return FillIn(theme="", grid=grid or grid_of(placed), entries=placed, starters=starters)


CAT, COWS = ("CAT", 0, 0, "across"), ("COWS", 0, 0, "down")


@pytest.mark.parametrize(
    ("puzzle", "told"),
    [
        (fill_in(CAT, COWS, ("AS", 0, 1, "down")), "disagree on OS"),
        (fill_in(CAT, COWS, grid=("CAT", "O##", "W##", "S#X")), "more than one piece"),
        (fill_in(CAT, COWS, grid=("CAT", "O##", "X##", "S##")), "disagree on COWS"),
        (fill_in(CAT, COWS, grid=("CAT", "O#", "W##", "S##")), "not a rectangle"),
        (fill_in(CAT, ("CAT", 0, 0, "down")), "a word twice"),
        (fill_in(CAT, ("COW", 0, 0, "down")), "more than one way"),
        (fill_in(CAT, COWS, starters=(2,)), "not one of its entries"),
    ],
)
def test_the_proof_names_each_fault(puzzle, told):
    assert told in fault(puzzle)


def test_the_oracle_sees_a_second_fitting():
    fields = to_fields(fill_in(CAT, ("COW", 0, 0, "down")))
    assert (fittings(fields, []), fittings(fields, [0])) == (2, 1)


@pytest.mark.parametrize(
    ("rows", "options", "told"),
    [
        ("cat,a\ntac,b\nfizz,c", "", r"clues.csv:4: .*'fizz' shares no letter"),
        ("cat,a\ntea,\nact,c", "", r"clues.csv:3: .*'tea' has no clue"),
        ("cat,a\ncaterpillar,b", "size: 9", r"clues.csv:3: .*'caterpillar' has 11 letters[\s\S]*size: 11"),
        ("cat,a", "", r"clues.csv:2: .*at least 2 words"),
        ("ab,a\nac,b\nad,c", "", r"clues.csv:\d: .*'a.' found no place"),
        ("שלום,a\nלחם,b", "", r"clues.csv:2: .*right to left"),
        ("\n".join(f"a{n},b" for n in range(101)), "", r"clues.csv:102: .*past the 100 words"),
        ("\n".join(f"tree{n},{'a long clue ' * 24}" for n in range(30)), "", r"clues do not fit"),
    ],
    ids=range(8),
)
def test_check_refuses_by_name_and_line(tmp_path, rows, options, told):
    (tmp_path / "clues.csv").write_text(f"word,clue\n{rows}\n", encoding="utf-8")
    spec = write_spec(tmp_path, f"title: T\nsections: [{{kind: crossword, from: clues.csv, {options}}}]")
    with pytest.raises(bookgen.InputError, match=told):
        check(bookgen.load_spec(spec), workers=0)


@pytest.mark.parametrize(
    ("kind", "options", "told"),
    [
        ("fill-in", {"list": TREES[:11]}, "needs at least 12 words"),
        ("fill-in", {"words": 5}, "12 to 60 words"),
        ("fill-in", {"words": 25, "size": 10}, r"only \d+ words of"),
        ("crossword", {"list": TREES}, "has no clue"),
        ("crossword", {"themes": "chess"}, "has no clues"),
        ("crossword", {"size": 5}, "at most 5 cells"),
    ],
)
def test_options_that_cannot_be_met_are_refused(kind, options, told):
    with pytest.raises(bookgen.InputError, match=told):
        list(bookgen.generate(1, kind=kind, **options))


def test_a_file_gives_one_puzzle_a_list_in_its_order(tmp_path):
    rows = [f"{title},{word},Is {title}" for title in ("Wood", "Timber") for word in TREES]
    (tmp_path / "clues.csv").write_text("\n".join(["title,word,clue", *rows]), encoding="utf-8")
    sections = "[{kind: crossword, from: clues.csv}, {kind: fill-in, from: clues.csv}]"
    puzzles = stored(make_book(tmp_path, f"title: T\nseed: 1\nfront_matter: []\nsections: {sections}"))[
        "puzzles"
    ]
    assert [(puzzle["theme"], len(puzzle["entries"])) for puzzle in puzzles] == [
        ("Wood", 12),
        ("Timber", 12),
    ] * 2
    for puzzle in puzzles:
        assert_sound(puzzle)

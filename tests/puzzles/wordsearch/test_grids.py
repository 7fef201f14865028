"""Generated grids, held to a checker that shares nothing with bookgen."""

import dataclasses
import itertools

import pytest

import bookgen
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.api.grade import LEVELS
from bookgen.puzzles.wordsearch.check import fault
from bookgen.puzzles.wordsearch.puzzle import Hidden, WordSearch
from tests.support.wordsearch import capitals, crossings, faults, readings, way_of


def made(count=1, **options):
    return [to_fields(each) for each in bookgen.generate(count, kind="wordsearch", seed=3, **options)]


def filler(puzzle):
    listed = {word["letters"] for word in puzzle["words"]}
    used = {cell for _, cells in readings(puzzle["grid"], listed) for cell in cells}
    rows = enumerate(puzzle["grid"])
    return "".join(letter for row, text in rows for at, letter in enumerate(text) if (row, at) not in used)


@pytest.mark.parametrize(("level", "language"), list(zip(LEVELS, itertools.cycle(["en", "de", "es", "fr"]))))
def test_each_word_lies_in_one_place_and_nothing_rude_anywhere(level, language):
    for puzzle in made(20, difficulty=level, language=language):
        assert not list(faults(puzzle))
        assert all(capitals(word["word"], language) == word["letters"] for word in puzzle["words"])


@pytest.mark.parametrize(
    "words",
    [
        "tits, this, hits, sass, cuff, truck",  # Filler of these letters is rude in nearly every grid.
        "kayak, level, noon, abab, aa",
        "Scunthorpe, grapes, classic, shell",
        "春天, 夏天, 秋天, 冬天, 天气, 气球",
        "1066, 1492, 1789, 1969",
    ],
)
def test_awkward_lists_are_placed_whole(words):
    puzzles = made(15, list=words, difficulty="extreme", size=9 + ("Scun" in words))
    assert len({tuple(puzzle["grid"]) for puzzle in puzzles}) == 15
    for puzzle in puzzles:
        assert sorted(word["word"] for word in puzzle["words"]) == sorted(words.split(", "))
        assert not list(faults(puzzle))


def test_levels_add_directions_crossings_and_decoys():
    def decoys(puzzle):
        beginnings = {word["letters"][:3] for word in puzzle["words"]}
        return len(list(readings(puzzle["grid"], beginnings)))

    samples = [made(8, difficulty=level, size=15) for level in LEVELS]
    ways = [{way_of(word) for puzzle in sample for word in puzzle["words"]} for sample in samples]
    assert ways[:2] == [{(0, 1), (1, 0)}, {(0, 1), (1, 0), (1, 1)}]
    assert list(map(len, ways[2:])) == [6, 8, 8, 8]
    crossed = [sum(map(crossings, sample)) for sample in samples]
    assert crossed[0] < crossed[2] < crossed[5]
    assert sum(map(decoys, samples[5])) > 1.5 * sum(map(decoys, samples[1]))


@pytest.mark.parametrize(
    ("options", "letters"),
    [
        ({"list": "ice cream, o’clock, café, Œuf"}, ["CAFE", "ICECREAM", "OCLOCK", "OEUF"]),
        ({"list": "Straße, Öl, Ofen", "language": "de"}, ["OFEN", "OEL", "STRASSE"]),
        ({"list": "ñu, oso, nube, árbol", "language": "es"}, ["ARBOL", "NUBE", "ÑU", "OSO"]),
        ({"list": "żółw, kot", "accents": "keep"}, ["KOT", "ŻÓŁW"]),
        ({"list": "μήλο, αχλάδι"}, ["ΑΧΛΑΔΙ", "ΜΗΛΟ"]),
        ({"list": "жук, ёж, чай"}, ["ЁЖ", "ЖУК", "ЧАЙ"]),
    ],
)
def test_words_are_spelled_and_sorted_by_language_and_no_letter_gives_one_away(options, letters):
    for puzzle in made(5, **options):
        assert [word["letters"] for word in puzzle["words"]] == letters
        assert set("".join(letters)) <= set(filler(puzzle))
        assert any(map(str.isascii, filler(puzzle))) == any(map(str.isascii, "".join(letters)))


def test_the_unused_cells_spell_the_message():
    for puzzle in made(10, message="Hello, class: well done!"):
        assert filler(puzzle).startswith("HELLOCLASSWELLDONE")
        assert not list(faults(puzzle))


def test_a_grid_grows_for_the_users_words_unless_its_size_is_given():
    (puzzle,) = made(list="internationalisation, oak", difficulty="beginner")
    assert len(puzzle["grid"]) == 20
    with pytest.raises(bookgen.InputError, match="'internationalisation' has 20 letters"):
        made(list="internationalisation, oak", size=19)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"list": "cat, catfish"}, r"list\[1\]: 'cat' lies inside 'catfish'"),
        ({"list": "star, rats"}, r"list\[2\]: 'rats' lies inside 'star', backwards"),
        ({"list": "level, cantilevel"}, "'level' lies inside"),
        ({"list": "abcde, fghij, klmno, pqrst, uvwxy, zzzzz", "size": 5}, "finds no place of its own"),
        ({"list": "oak", "message": "an oak " * 9, "size": 6}, "message: a grid of 6x6 cannot hold it"),
        ({"words": 25, "size": 8}, "words: 25 words of the theme"),
        ({"size": 6}, "use 8 or more"),
    ],
)
def test_what_cannot_be_hidden_is_refused_by_name(options, told):
    with pytest.raises(bookgen.InputError, match=told):
        made(**options)


SOUND = WordSearch(
    theme="",
    difficulty="easy",
    grid=("CATQ", "QZQZ", "ZQZQ", "QZQZ"),
    words=(Hidden("cat", "CAT", (0, 0), (0, 2)),),
    message="q, q",
)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"grid": ("CATQ", "QAQZ", "ZQTQ", "QZQZ")}, "more than one place"),
        ({"grid": ("CATQ", "QZQZ", "ZQZQ", "TIHS")}, "blocked word"),
        ({"grid": ("CATQ", "QZQZ", "ZQZ", "QZQZ")}, "not a square"),
        ({"words": (Hidden("cat", "CAT", (0, 2), (0, 0)),)}, "not where"),
        ({"words": (Hidden("dog", "CAT", (0, 0), (0, 2)),)}, "not spelled"),
        ({"message": "qz"}, "message"),
    ],
)
def test_the_proof_names_each_fault(change, told):
    assert fault(SOUND) is None
    assert told in fault(dataclasses.replace(SOUND, **change))

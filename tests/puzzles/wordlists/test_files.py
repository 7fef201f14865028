"""A word file gives the same lists however it was saved."""

import pytest

from bookgen.errors import InputError
from bookgen.puzzles.wordlists.files import MAX_BYTES, read_lists

LISTS = [("Trees", ("oak", "silver birch")), ("Food", ("crème brûlée", "soup"))]
TEXT = "Trees\noak\nsilver birch\n\nFood\ncrème brûlée\nsoup\n"
ROWS = "title,word\nTrees,oak\nTrees,silver birch\nFood,crème brûlée\nFood,soup\n"
COLUMNS = "Trees,Food\noak,crème brûlée\nsilver birch,soup\n"

FORMS = [
    ("txt", TEXT),
    ("txt", "\n\n" + TEXT.replace("\n", " \r\n").replace("è", "e\u0300") + "\r\n\r\n"),
    ("txt", TEXT.replace("\n", "\r")),
    ("txt", f"My lists\n\n{TEXT}"),
    ("txt", "```\n# Trees\n\n- oak\n- silver birch\n\n**Food:**\n\n1.\tcrème brûlée\n2.\tsoup\n```"),
    ("txt", "Trees\noak, silver birch\n\nFood\ncrème brûlée; soup"),
    ("txt", ROWS),
    ("txt", f"My lists\n{COLUMNS}"),
    ("txt", COLUMNS.replace(",", "\t")),
    ("csv", TEXT.replace("\n", ",,\n").replace("silver birch", '"silver birch"')),
    ("csv", "sep=;\nMy lists;\n;\n" + COLUMNS.replace(",", ";")),
    ("csv", "My lists\n\n Word ,Title\noak,Trees\n,\nsilver birch,\ncrème brûlée,Food\nsoup,FOOD\n"),
]


def read(text, suffix="txt", encoding="utf-8"):
    return read_lists(text.encode(encoding), f"words.{suffix}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(("suffix", "text"), FORMS)
def test_every_form_gives_the_same_lists(suffix, text, encoding):
    assert [(each.title, each.words) for each in read(text, suffix, encoding)] == LISTS


def test_each_word_keeps_its_clue_and_line():
    (listed,) = read('word,clue\noak,"Has acorns,\nand lobes"\n\nash,\nyew,Evergreen', "csv")
    assert (listed.clues, listed.lines) == (("Has acorns, and lobes", "", "Evergreen"), (2, 5, 6))


def test_a_phrase_keeps_its_comma():
    assert read("Cities\nParis, France\nRome, Italy\nOslo, Norway")[0].words[0] == "Paris, France"


def test_a_column_that_is_not_used_is_named(caplog):
    read("title,word,notes\nTrees,oak,check", "csv")
    assert "the column 'notes' is not used" in caplog.text


@pytest.mark.parametrize(
    ("suffix", "data", "told"),
    [
        ("txt", b" \n", "no words"),
        ("txt", b"Trees\noak\nash\n\nelm\n", "words.txt:5: 'elm' stands alone"),
        ("txt", TEXT.encode("cp1252"), "not UTF-8"),
        ("txt", b"Trees\nash\n" + b"x" * 301, "words.txt:3: .* at most 300"),
        ("txt", b"x" * (MAX_BYTES + 1), "at most 2,000,000 bytes"),
        ("csv", b"word,clue\noak,Big, old tree", "words.csv:2: this row has more cells"),
        ("csv", b"word,clue\n,A tree", "words.csv:2: this clue has no word"),
        ("csv", b"Trees,Food\noak,soup,robin", "words.csv:2: 'robin' is in a column that has no title"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_unclear_is_refused_by_line(suffix, data, told):
    with pytest.raises(InputError, match=told):
        read_lists(data, f"words.{suffix}")

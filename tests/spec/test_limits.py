"""An input past its limit, or a path that no file can have, is refused by name."""

import itertools
from pathlib import Path

import pytest
from PIL import Image

import bookgen
from bookgen import InputError

SPEC = {"title": "T", "sections": [{"size": 4, "count": 1}]}


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_lists(lists, words):
    spellings = ["".join(each) for each in itertools.islice(itertools.product("abcde", repeat=4), words)]
    Path("words.txt").write_text("\n\n".join("\n".join([f"List {at}", *spellings]) for at in range(lists)))
    return {**SPEC, "sections": [{"kind": "wordsearch", "from": "words.txt"}]}


@pytest.mark.parametrize(
    ("lists", "words", "told"),
    [(2001, 2, "at most 2,000 lists"), (121, 500, "60,000 words"), (1, 501, "words.txt:502.* 500 words")],
)
def test_too_many_words(lists, words, told):
    with pytest.raises(InputError, match=told):
        bookgen.load_spec(write_lists(lists, words))


def test_too_many_fonts_or_too_large_a_one():
    with Path("huge.ttf").open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    for style, told in (
        ({"text_font": "huge.ttf"}, "over 200 MB"),
        ({"fonts": ["huge.ttf"] * 33}, "32 entries"),
    ):
        with pytest.raises(InputError, match=f"(?s)style.*{told}"):
            bookgen.check({**SPEC, "style": style}, workers=0)


def test_a_picture_of_too_many_pixels_is_refused_wherever_it_stands():
    Image.new("1", (13_400, 13_400)).save("huge.png", compress_level=1)
    symbols = ["huge.png", *(f"{name}.png" for name in "abc")]
    for name in symbols[1:]:
        Path(name).hardlink_to("huge.png")
    for options in (
        {"logo": "huge.png"},
        {"style": {"border": "huge.png"}},
        {"back_matter": [{"page": "huge.png"}]},
        {"sections": [{"size": 4, "count": 1, "symbols": symbols}]},
        {"sections": [{"kind": "maze", "count": 1, "mask": "huge.png"}]},
    ):
        with pytest.raises(InputError, match=r"huge\.png .*pixels"):
            bookgen.check(SPEC | options, workers=0)


def test_too_many_nights():
    with pytest.raises(InputError, match="limit of 1,000 nights"):
        bookgen.batch(SPEC, date="2027-01-01", until="2029-09-27")
    assert not list(Path().iterdir())


@pytest.mark.parametrize("path", ["x" * 300, "a\0b"], ids=["long", "nul"])
@pytest.mark.parametrize(
    "call",
    [
        lambda path: bookgen.load_spec(path),
        lambda path: bookgen.load_spec({**SPEC, "extends": path}),
        lambda path: bookgen.load_spec({**SPEC, "sections": [{"from": path}]}),
        lambda path: bookgen.build(SPEC, path, workers=0),
        lambda path: bookgen.verify(path),
        lambda path: bookgen.reprint(path),
        lambda path: bookgen.batch(path),
        lambda path: bookgen.batch([Path(path)]),
        lambda path: bookgen.batch(SPEC, path),
        lambda path: bookgen.grade(Path(path)),
        lambda path: bookgen.generate(source=path),
        lambda path: bookgen.generate(1, kind="maze", mask=path),
    ],
)
def test_a_path_that_no_file_can_have(call, path):
    with pytest.raises(InputError, match=r"xxx|a\\x00b|a\0b"):
        call(path)

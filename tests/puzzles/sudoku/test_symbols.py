import io
import re
import shutil

import pdfplumber
import pytest
from PIL import Image

import bookgen
from bookgen.errors import InputError
from bookgen.puzzles.sudoku.draw.rules import rules
from tests.support.books import givens, make_book, stored, write_spec
from tests.support.pages import plan_of

COLOURS = {"red": (220, 0, 0), "dark-green": (0, 120, 0), "blue": (0, 0, 220), "black": (0, 0, 0)}
PICTURES = f"[{', '.join(f'{name}.png' for name in COLOURS)}]"


def spec(symbols, options="", more=""):
    section = f"{{difficulty: easy, count: 1, symbols: {symbols}, {options}}}"
    return f"title: T\nseed: 1\nfront_matter: []\nsections: [{section}]\n{more}"


@pytest.fixture
def pictures(tmp_path):
    for name, colour in COLOURS.items():
        image = Image.new("RGBA", (400, 300))
        image.paste((*colour, 255), (100, 50, 300, 250))
        image.save(tmp_path / f"{name}.png")
    return [str(tmp_path / f"{name}.png") for name in COLOURS]


def circled(page):
    rings = sorted((each for each in page.curves if each["stroke"]), key=lambda ring: ring["x0"])
    boxes = ((ring["x0"], ring["top"], ring["x1"], ring["bottom"]) for ring in rings if len(ring["pts"]) > 4)
    return [page.crop(box).extract_text() for box in boxes if abs(box[2] - box[0] - box[3] + box[1]) < 0.1]


@pytest.mark.parametrize(("word", "options"), [("Planet", ""), ("würfelbox", "variants: diagonal")])
def test_the_circled_row_spells_the_word_in_the_answer_alone(tmp_path, word, options):
    book = make_book(tmp_path, spec(f"{{word: {word}}}", options))
    with pdfplumber.open(book / "book.pdf") as pdf:
        posed, solved = ([each for each in circled(page) if len(each) < 2] for page in pdf.pages)
        assert word.upper() not in pdf.pages[0].extract_text().replace(" ", "")
    assert "".join(solved) == word.upper()
    assert "" in posed
    assert all(given in ("", letter) for given, letter in zip(posed, solved, strict=True))
    assert not bookgen.verify(book, workers=0)


def test_another_word_keeps_the_puzzle_and_verify_tells_them_apart(tmp_path):
    earlier = shutil.copytree(make_book(tmp_path, spec("{word: PLANET}")), tmp_path / "earlier")
    book = make_book(tmp_path, spec("{word: PLATEN}"))
    assert givens(book) == givens(earlier)
    shutil.copy(earlier / "book.pdf", book)
    assert any("PLANET where the edition has PLATEN" in str(each) for each in bookgen.verify(book, workers=0))


def test_pictures_stand_for_their_digits_and_reprint_without_their_files(tmp_path, pictures):
    book = make_book(tmp_path, spec(PICTURES, more="style: {color: true}\nhints: true\nexports: [svg]"))
    [puzzle] = stored(book)["puzzles"]
    with pdfplumber.open(book / "book.pdf") as pdf:
        images = sorted(
            pdf.pages[-1].images, key=lambda each: (round(each["top"] + each["bottom"]), each["x0"])
        )
        seen = [Image.open(io.BytesIO(each["stream"].get_data())).getpixel((300, 300)) for each in images]
    for pixel, digit in zip(seen, puzzle["solution"], strict=True):
        assert pixel == pytest.approx([*COLOURS.values()][int(digit) - 1], abs=4)
    assert all(path.read_text().count("data:image/jpeg") == 4 for path in (book / "svg").glob("*.svg"))
    assert not bookgen.verify(book, workers=0)
    for name in COLOURS:
        (tmp_path / f"{name}.png").unlink()
    again = bookgen.reprint(book / "edition.json", tmp_path / "again", workers=0)
    assert again.pdf.read_bytes() == (book / "book.pdf").read_bytes()


def test_pictures_in_press_inks_verify_at_every_size(tmp_path, pictures):
    press = "style: {color: true}\nprint: {printer: ingramspark, trim: 6x9in}"
    book = make_book(tmp_path, spec(PICTURES, "per_page: 1", press).replace("count: 1", "count: 16"))
    assert not bookgen.verify(book, workers=0)


@pytest.mark.parametrize(
    ("symbols", "options", "said"),
    [
        ("{word: BANANA}", "", "has A twice"),
        ("{word: PLANET}", "size: 9", "takes 9 letters, and there are 6.*size: 6"),
        ("{word: PLANETS}", "", "takes 9 letters, and there are 7"),
        ("{word: PLANE!}", "", "not a letter"),
        ("{wort: PLANET}", "", "wort"),
        ("{word: PLANET}", "variants: killer", "add up numbers"),
        ("PLANET", "", "word: PLANET"),
        ("[a, b, c, d]", "", "list of pictures"),
        ("[red.png, blue.png, black.png, red.png]", "", "same picture"),
        ("[red.png, blue.png, black.png, lost.png]", "", "there is no file"),
        ("[red.png, blue.png, black.png, book.yaml]", "", "not a picture"),
        (PICTURES, "size: 6", "takes 6 pictures"),
    ],
)
def test_symbols_that_cannot_work_are_refused(tmp_path, pictures, symbols, options, said):
    with pytest.raises(InputError, match=f"(?s)book.yaml:4.*{said}"):
        bookgen.load_spec(write_spec(tmp_path, spec(symbols, options)))


def test_hints_solve_a_word_in_the_game(play):
    game = play([{"difficulty": "easy", "count": 1, "symbols": {"word": "HUNT"}}], sketched=False)
    game.follow_hint(game.puzzle.givens.count(".") - 1)
    held = [game.cell(cell).inner_text() for cell in range(16)]
    row = held[held.index("") // 4 * 4 :][:4]
    [last] = set("HUNT") - set(row)
    game.type(held.index(""), last.lower())
    assert game.won
    assert "HUNT" in re.findall("....", "".join(each or last for each in held))


def test_pictures_are_played_by_touch(play, pictures):
    game = play([{"difficulty": "easy", "count": 1, "symbols": pictures}], screen="phone")
    for cell, given in enumerate(game.puzzle.givens):
        if given == ".":
            game.cell(cell).tap()
            game.press([*COLOURS][int(game.puzzle.solution[cell]) - 1].replace("-", " "))
    assert game.won


def test_the_rule_of_the_circled_cells_stands_under_the_size_that_has_them():
    plan = plan_of(sections=[{"count": 1}, {"size": 6, "count": 1, "symbols": {"word": "PLANET"}}])
    lessons = rules(plan.spec.sections, plan.context)
    assert [each.title for each in lessons if "circled" in " ".join(each.paragraphs)] == ["6×6 Sudoku"]

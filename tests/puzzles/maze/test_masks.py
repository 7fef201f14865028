"""Mazes in the shape of a user's picture."""

import shutil

import pytest
from PIL import Image, ImageDraw

import bookgen
from bookgen.puzzles.api.codec import to_fields
from bookgen.puzzles.maze.models import MazeSection
from bookgen.verification import verify_book
from tests.support.books import make_book, stored
from tests.support.mazes import complaints

LETTER_L = [(0, 0), (50, 0), (50, 70), (90, 70), (90, 120), (0, 120)]
CELLS = ("#####....",) * 7 + ("#########",) * 5
BOOK = (
    "title: L\nfront_matter: []\nsections: [{kind: maze, mask: l.png, size: 12, difficulty: easy, count: 2}]"
)


def letter(path, mode="RGB", ink="black", ground="white", margin=20):
    picture = Image.new(mode, (91 + 2 * margin, 121 + 2 * margin), ground)
    ImageDraw.Draw(picture).polygon([(x + margin, y + margin) for x, y in LETTER_L], ink)
    picture.save(path)
    return path


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("plain.png", {}),
        ("tight.bmp", {"margin": 0}),
        ("yellow.jpg", {"ink": "yellow"}),
        ("scan.jpg", {"ink": "#444444", "ground": "#d8d0c0"}),
        ("negative.gif", {"ink": "white", "ground": "black"}),
        ("cut-out.png", {"mode": "RGBA", "ink": "white", "ground": (0, 0, 0, 0)}),
        ("unused-alpha.png", {"mode": "RGBA"}),
        ("bits.tif", {"mode": "1"}),
    ],
)
def test_a_silhouette_gives_the_same_cells_however_it_is_saved(tmp_path, name, how):
    assert MazeSection(count=1, size=12, mask=letter(tmp_path / name, **how)).mask_cells == CELLS


@pytest.mark.parametrize("shape", ["square", "round", "hexagonal"])
def test_every_shape_takes_a_mask(tmp_path, shape):
    for maze in bookgen.generate(
        4, kind="maze", shape=shape, mask=letter(tmp_path / "l.png"), size=16, seed=1
    ):
        assert complaints(to_fields(maze)) == []
        assert maze.grid.height == pytest.approx(16, abs=1.5)
        assert maze.grid.width == pytest.approx(12, abs=1.5)
    assert "Picture Mazes" in bookgen.draw(to_fields(maze)).svg


@pytest.mark.parametrize(
    ("boxes", "told"),
    [
        ([], "one colour"),
        ([(5, 5, 40, 90), (60, 5, 95, 90)], "2 pieces"),
        ([(5, 5, 95, 6), (5, 5, 6, 95)], "fewer than 30 cells"),
    ],
)
def test_a_picture_that_makes_no_maze_is_refused_at_its_line(tmp_path, boxes, told):
    picture = Image.new("L", (100, 100), 255)
    for box in boxes:
        ImageDraw.Draw(picture).rectangle(box, 0)
    picture.save(tmp_path / "l.png")
    with pytest.raises(bookgen.InputError, match=rf"book.yaml:3.*mask.*l.png .*{told}"):
        make_book(tmp_path, BOOK)


def test_a_huge_or_missing_picture_is_refused(tmp_path):
    Image.new("1", (8000, 7000)).save(tmp_path / "huge.png")
    for name, told in (("huge.png", "50 megapixels"), ("lost.png", "no file")):
        with pytest.raises(bookgen.InputError, match=told):
            bookgen.generate(1, kind="maze", mask=tmp_path / name)


def test_a_part_thinner_than_a_cell_still_joins_two_others(tmp_path):
    picture = Image.new("L", (200, 100), 255)
    for box in ((0, 0, 69, 99), (130, 0, 199, 99), (0, 43, 199, 46)):
        ImageDraw.Draw(picture).rectangle(box, 0)
    picture.save(tmp_path / "weights.png")
    cells = MazeSection(count=1, size=20, mask=tmp_path / "weights.png").mask_cells
    assert [row for row in cells if "." not in row] == ["#" * 20]


def test_the_edition_keeps_the_picture_and_no_path_to_it(tmp_path):
    first, moved = tmp_path / "first", tmp_path / "moved"
    first.mkdir()
    letter(first / "l.png")
    before = stored(make_book(first, BOOK))
    shutil.move(first, moved)
    book = make_book(moved, BOOK)
    assert stored(book)["puzzles"] == before["puzzles"]
    assert (book / stored(book)["spec"]["sections"][0]["mask"]).is_file()
    assert tmp_path.name not in (book / "edition.json").read_text()
    (moved / "l.png").unlink()
    again = bookgen.reprint(book / "edition.json", tmp_path / "again", workers=0)
    assert again.pdf.read_bytes() == (book / "book.pdf").read_bytes()
    assert verify_book(again.folder, again.edition) == []

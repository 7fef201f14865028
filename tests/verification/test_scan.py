"""The readers' tools, on pages that reportlab draws with none of our layout."""

import io

import pypdfium2
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from bookgen.scan.drawings import numbered_drawings, unnumbered_drawings
from bookgen.scan.grids import Grid, Walls, find_grids
from bookgen.scan.page import Area
from bookgen.scan.text import is_legible, spells
from bookgen.verification.scan import scanned


def scan_of(draw):
    """Lengths count from the top left, as a scan's do."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(600, 800), bottomup=False)
    draw(canvas)
    canvas.save()
    return scanned(pypdfium2.PdfDocument(file.getvalue()), 1)


def squares(canvas, corners, side=20, **paint):
    path = canvas.beginPath()
    for x, y in corners:
        path.rect(x, y, side, side)
    canvas.drawPath(path, **paint)


def test_a_grid_with_cells_left_out_and_numbers_in_its_corners():
    def draw(canvas):
        squares(canvas, [(100, 100), (120, 100), (140, 100), (120, 120)])
        squares(canvas, [(140, 100)], stroke=0, fill=1)
        canvas.drawCentredString(130, 137, "W")
        canvas.setFontSize(6)
        canvas.drawString(121, 126, "12")

    scan = scan_of(draw)
    (grid,) = find_grids(scan)
    assert grid == (pytest.approx((100, 100, 160, 140)), 2, 3)
    assert grid.text(scan.glyphs, Area(0, 0, 1, 0.35)).values == ["", "", "", "", "12", ""]
    assert grid.text(scan.glyphs, Area(0, 0.35, 1, 1)).values == ["", "", "", "", "W", ""]
    assert grid.filled(scan.solids) == {2}


def test_walls_with_gaps():
    walls = [(0, 0, 3, 0), (0, 2, 3, 2), (1, 0, 1, 1), (2, 1, 2, 2), (2, 1, 3, 1)]
    scan = scan_of(lambda canvas: canvas.lines([[50 + 30 * at for at in wall] for wall in walls]))
    (grid,) = find_grids(scan)
    assert grid.walls(scan.paths) == Walls(3, {(0, 1), (4, 5), (2, 5)})


def test_letters_with_no_lines():
    rows = ["WIQA", "JOLT", "MIST"]

    def draw(canvas):
        for row, letters in enumerate(rows):
            for column, letter in enumerate(letters):
                canvas.drawCentredString(100 + 18 * column, 100 + 18 * row, letter)

    scan = scan_of(draw)
    grid = Grid.through(((x, y) for y, x, _, _ in scan.glyphs), near=4)
    assert grid.text(scan.glyphs) == (4, list("".join(rows)))
    assert Grid.through([(0, 0), (18, 18), (44, 36)], near=2) is None


def test_pictures_in_cells_are_told_apart():
    def draw(canvas):
        canvas.grid([100, 130, 160], [100, 130, 160])
        for x, y, grey in ((105, 105, 0), (135, 105, 99), (135, 135, 0)):
            canvas.drawImage(ImageReader(Image.new("L", (9, 9), grey)), x, y, 20, 20)

    scan = scan_of(draw)
    first, second, blank, last = find_grids(scan)[0].symbols(scan).values
    assert (first.is_like(last), first.is_like(second), blank) == (True, False, "")


def test_a_page_with_more_marks_than_the_arrays_hold():
    def draw(canvas):
        for number in range(3000):
            canvas.drawString(10 + number % 15 * 38, 10 + number // 15 * 3.9, f"{number:x}")
        squares(canvas, [(1, 1)] * 20_000)

    scan = scan_of(draw)
    assert len(scan.texts) == 3000
    assert len(scan.paths[0].outline) == 20_000


@pytest.mark.parametrize("caption", ["{}", "No. {} of 5 May", None])
@pytest.mark.parametrize("drop", [0, 40])
def test_drawings_are_found_among_numbers_that_are_not_captions(caption, drop):
    corners = [(50, 100), (270, 100 + drop), (50, 400)]

    def draw(canvas):
        canvas.line(50, 60, 470, 60)
        canvas.drawString(50, 50, "Puzzles 4 to 6")
        for number, (x, y) in enumerate(corners, 4):
            if caption:
                canvas.drawString(x, y - 6, caption.format(number))
                canvas.drawRightString(x + 200, y - 6, f"p. {number}")
            canvas.grid([x, x + 100, x + 200], [y, y + 100, y + 200])
            canvas.drawString(x, y + 214, str(number + 1))

    scan = scan_of(draw)
    drawings = numbered_drawings(scan, [4, 5, 6]) if caption else unnumbered_drawings(scan, 3)
    assert [[grid.area[:2] for grid in find_grids(each.body)] for each in drawings] == [
        [at] for at in corners
    ]
    assert [[text.string for text in each.body.texts] for each in drawings] == [["5"], ["6"], ["7"]]


@pytest.mark.parametrize(("ground", "legible"), [(0, True), (1, False)])
def test_white_type_needs_a_dark_ground(ground, legible):
    def draw(canvas):
        canvas.setFillGray(ground)
        squares(canvas, [(100, 100)], fill=1)
        canvas.setFillGray(1)
        canvas.drawString(105, 115, "7")

    assert is_legible(scan_of(draw)) == legible


def test_a_title_is_spelt_by_whole_runs():
    assert spells(["3", "Coﬀee", "BREAK 12", "40 puzzles"], "Coffee-break 12")
    assert not spells(["Coffee", "Break 12", "1"], "Coffee Break 1")

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import Face, Figure, Ink, Path, Pen, Placed, Text, Tint, circle
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.sudoku.draw.board import draw_board
from bookgen.puzzles.sudoku.draw.metrics import metrics_of
from bookgen.render.svg import SvgPainter
from tests.support.boards import printed, sketch

LOOK = BookStyle(Fonts(), color=True)


def board(size, variants, symbols="digits"):
    puzzle = sketch(size, variants)
    drawn = draw_board(puzzle, metrics_of(30, size, variants, LOOK), LOOK, puzzle.solution, symbols)
    return Figure(300, 300, [Placed(drawn, 10, 10)])


def every_mark():
    ring = Path((circle(60, 220, 40), circle(60, 220, 20)), Pen.EMPHASIS, Tint("#ffcc00", 0.8), Ink.SOLVED)
    marks = [
        Text("Łukasz & <Zoë>", 10, 30, 24, Face.BODY),
        Text("Ωμέγα", 150, 65, 24, Face.ASIDE, anchor="middle"),
        Text("Ёлка 12", 290, 100, 24, Face.STRONG, anchor="end"),
        ring,
    ]
    return Figure(300, 300, marks)


@pytest.mark.parametrize(
    "figure",
    [
        board(9, ("diagonal", "killer")),
        board(9, ("disjoint",), "letters"),
        board(6, (), "shapes"),
        every_mark(),
    ],
    ids=["killer", "letters", "shapes", "every mark"],
)
def test_a_browser_shows_what_the_pdf_shows(browser, tmp_path, figure):
    path = tmp_path / "figure.svg"
    path.write_text(SvgPainter(LOOK).document(figure, "Figure"), encoding="utf-8")
    page = browser.new_page(viewport={"width": 400, "height": 400}, device_scale_factor=3)
    page.goto(path.as_uri())
    shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    # Blurring forgives the two rasterisers their edges, but not a mark that is missing or out of place.
    blurred = [each.filter(ImageFilter.BoxBlur(3)) for each in (shown, printed(figure, LOOK, 4, "RGB"))]
    assert max(most for _, most in ImageChops.difference(*blurred).getextrema()) < 70


def test_a_file_needs_no_font_and_defines_just_what_it_uses():
    painter = SvgPainter(LOOK)
    for figure in (board(6, (), "shapes"), board(9, ("killer",)), board(6, (), "shapes")):
        svg = painter.document(figure, "Figure")
        assert "<text" not in svg
        assert "font" not in svg
        assert sorted(re.findall(r' id="(\w+)"', svg)) == sorted(set(re.findall(r'href="#(\w+)"', svg)))


def test_a_title_stays_text():
    root = ElementTree.fromstring(SvgPainter(LOOK).document(board(4, ()), '</title><script>\x01 & "1"'))
    assert root[0].text == '</title><script>  & "1"'
    assert not list(root[0])

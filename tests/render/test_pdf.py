import datetime
import io

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageOps

from bookgen.graphics.marks import (
    CellRows,
    Face,
    Figure,
    Ink,
    Path,
    Pen,
    Picture,
    Placed,
    Text,
    Tint,
    Turned,
    rectangle,
)
from bookgen.layout.page.page import Bookmark, Metadata
from bookgen.layout.page.style import BookStyle
from bookgen.render.pdf.document import PdfX
from tests.support.pages import chinese_font, fonts_of, opened, pdf_bytes

LOOK = BookStyle(fonts_of())


def page(*marks):
    return Figure(200, 100, marks)


def painted(*marks, scale=1):
    return pypdfium2.PdfDocument(pdf_bytes([page(*marks)], LOOK))[0].render(scale=scale).to_pil()


def ink_box(*marks, scale=1):
    return [edge / scale for edge in ImageOps.invert(painted(*marks, scale=scale).convert("L")).getbbox()]


def test_every_font_is_embedded_and_the_bytes_never_vary():
    pages = [page(*(Text("Aa", 0, 50, 10, face) for face in Face)), page()]
    data = pdf_bytes(pages, LOOK)
    fonts = pypdf.PdfReader(io.BytesIO(data), strict=True).pages[0]["/Resources"]["/Font"].values()
    assert fonts
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
    assert b"Helvetica" not in data
    pdf_bytes([page(Text("Ж", 0, 50, 10))], LOOK)
    assert pdf_bytes(pages, LOOK) == data


def test_each_character_is_centred_in_its_cell_and_a_blank_adds_none():
    rows = (" 1 W", "I  8", "数()\\")
    style = BookStyle(fonts_of(chinese_font()))
    data = pdf_bytes([page(CellRows(rows, 10, 5, 30, 20, Face.GIVEN))], style)
    with opened(data) as pdf:
        assert [each["text"] for each in pdf.chars] == [*"1WI8数()\\"]
    read = pypdfium2.PdfDocument(data)[0].get_textpage()
    inked = ((read.get_text_range(index, 1), read.get_charbox(index)) for index in range(read.count_chars()))
    found = [(text, (left + right) / 2) for text, (left, _, right, _) in inked if text.strip()]
    wanted = [(text, 25 + 30 * column) for row in rows for column, text in enumerate(row) if text != " "]
    assert found == [(text, pytest.approx(x, abs=0.05)) for text, x in wanted]


@pytest.mark.parametrize("face", [Face.GIVEN, Face.SOLVED])
def test_digits_are_centred_to_the_eye(face):
    left, top, right, bottom = ink_box(CellRows((" ", "8"), 0, 0, 40, 28, face), scale=8)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((20, 60), abs=0.3)


def test_a_font_with_more_characters_than_one_subset_holds():
    text = "".join(map(chr, range(0x4E00, 0x4E00 + 600)))
    style = BookStyle(fonts_of(chinese_font()))
    with opened(pdf_bytes([page(Text(text, 200, 50, 0.25, anchor="end"))], style)) as pdf:
        assert "".join(each["text"] for each in pdf.chars) == text
        assert pdf.chars[-1]["x1"] == pytest.approx(200, abs=0.05)


def test_a_shared_figure_is_stored_once():
    box = Figure(12, 12, [Path((rectangle(1, 1, 10, 10),), Pen.BOX)], shared=True)
    data = pdf_bytes([page(Placed(box, 5, 5), Placed(box, 50, 5))] * 3, LOOK)
    assert data.count(b"/Subtype /Form") == 1
    with opened(data) as pdf:
        assert [(each["x0"], each["top"]) for each in pdf.pages[2].rects] == [(6, 6), (51, 6)]


@pytest.mark.parametrize(
    ("quarters", "box"), [(1, [65, 10, 70, 20]), (2, [80, 25, 90, 30]), (3, [50, 40, 55, 50])]
)
def test_turning_is_clockwise(quarters, box):
    corner = Figure(40, 20, [Path((rectangle(0, 0, 10, 5),), fill=Ink.TEXT)])
    assert ink_box(Turned(corner, 50, 10, quarters)) == box


def test_a_picture_fills_its_rectangle_the_right_way_up():
    picture, jpeg = Image.new("RGB", (32, 32), "blue"), io.BytesIO()
    picture.paste("red", (0, 0, 32, 16))
    picture.save(jpeg, "JPEG")
    mark = Picture(jpeg.getvalue(), 20, 10, 100, 80)
    assert ink_box(mark) == [20, 10, 120, 90]
    assert painted(mark).getpixel((70, 20))[:3] == pytest.approx((255, 0, 0), abs=8)


def test_metadata_is_text_whatever_it_holds():
    title = "a) /Root (\\ 数独"
    data = pdf_bytes([page()], LOOK, Metadata(title, None, None, "en", [Bookmark(title, 1)]))
    reader = pypdf.PdfReader(io.BytesIO(data), strict=True)
    assert (reader.metadata.title, reader.metadata.author, reader.outline[0].title) == (title, "", title)


def test_bookmarks_on_one_page_keep_their_own_titles():
    bookmarks = [Bookmark("Easy", 2), Bookmark("Hard", 2)]
    reader = pypdf.PdfReader(
        io.BytesIO(pdf_bytes([page()] * 2, LOOK, Metadata("T", "A", "S", "de", bookmarks)))
    )
    assert [
        (each.title, reader.get_destination_page_number(each) + 1) for each in reader.outline
    ] == bookmarks
    assert (reader.root_object["/Lang"], reader.viewer_preferences.display_doctitle) == ("de", True)


def inks_of(mark):
    data = pdf_bytes([page(mark)], BookStyle(fonts_of(), color=True), PdfX("T", datetime.date(2027, 1, 1)))
    operations = pypdf.PdfReader(io.BytesIO(data)).pages[0].get_contents().operations
    return next(values for values, operator in operations if operator in (b"g", b"k", b"rg"))


def test_on_a_press_black_is_one_ink_in_small_type_and_bars_and_four_in_a_ground():
    near_black = Tint("#1f1908", 0)
    assert inks_of(Text("a", 0, 0, 24, ink=near_black)) == [0]
    assert len(inks_of(Text("a", 0, 0, 40, ink=near_black))) == 4
    assert inks_of(Path((rectangle(0, 0, 3, 200),), fill=Ink.TEXT)) == [0]
    assert inks_of(Path((rectangle(0, 0, 200, 200),), fill=Ink.TEXT)) == [0.6, 0.4, 0.4, 1]


@pytest.mark.parametrize(
    ("colour", "inks"), [("#00aeef", [1, 0, 0, 0]), ("#ed1c24", [0, 1, 1, 0]), ("#fff200", [0, 0, 1, 0])]
)
def test_the_colour_of_a_solid_ink_is_printed_in_that_ink(colour, inks):
    assert inks_of(Path((rectangle(0, 0, 9, 9),), fill=Tint(colour, 0))) == pytest.approx(inks, abs=0.03)

"""Printed text, against Pillow's own layout (Raqm and FreeType) and against what readers copy."""

import io

import numpy as np
import pypdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFilter, ImageFont, features

from bookgen.errors import InputError
from bookgen.graphics.fonts import Fonts, Typeface
from bookgen.graphics.marks import CellRows, Face, Figure, Text
from bookgen.graphics.text import Lines, wrap
from bookgen.layout.page.style import BookStyle
from tests.support.pages import installed_font, pdf_bytes

OURS = BookStyle(Fonts())
SAMPLES = {
    "NotoSansDevanagari-Regular.ttf": "हिन्दी सुडोकू क्षितिज",
    "NotoSansTamil-Regular.ttf": "தமிழ் சுடோகு",
    "NotoSansThai-Regular.ttf": "สำหรับผู้เริ่มต้น",
    "NotoNaskhArabic-Regular.ttf": "سودوكو للأطفال",
    "NotoSansHebrew-Regular.ttf": "סודוקו לילדים",
    "Cantarell-Regular.otf": "AVATAR office To",
}


def style_with(**roles):
    return BookStyle(Fonts(chosen={role: Typeface(installed_font(name)) for role, name in roles.items()}))


def printed(style, *marks):
    return pdf_bytes([Figure(700, 200, marks)], style)


def ink(style, *marks):
    return np.asarray(pypdfium2.PdfDocument(printed(style, *marks))[0].render(grayscale=True).to_pil()) < 128


def near(mask):
    return np.asarray(Image.fromarray(mask).convert("L").filter(ImageFilter.MaxFilter(5))) > 0


def middle(mask):
    rows, columns = np.nonzero(mask)
    return (columns.min() + columns.max() + 1) / 2, (rows.min() + rows.max() + 1) / 2


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow has no complex layout here")
@pytest.mark.parametrize(("name", "text"), [*SAMPLES.items(), ("NotoNaskhArabic-Regular.ttf", "لُغْز ١٢٣ سهل")])
def test_text_is_printed_as_another_engine_sets_it(name, text):
    ours = ink(style_with(text_font=name), Text(text, 20, 120, 60))
    reference = Image.new("L", (2800, 800))
    ImageDraw.Draw(reference).text(
        (80, 480), text, 255, ImageFont.truetype(str(installed_font(name)), 240), "ls"
    )
    theirs = np.asarray(reference.reduce(4)) > 128
    assert theirs.sum() > 1000
    assert not (ours & ~near(theirs)).any()
    assert not (theirs & ~near(ours)).any()


@pytest.mark.parametrize(
    ("name", "text"), [*SAMPLES.items(), ("Cantarell-Regular.otf", "Ẹ̀kọ́ a\u2011b-c ﬁ fi")]
)
def test_copied_text_is_what_was_typed(name, text):
    data = printed(style_with(text_font=name), Text(text, 20, 120, 20))
    assert pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text() == text
    # PDFium takes a ligature character for its letters.
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range() == text.replace("ﬁ", "fi")


def test_mixed_directions_are_ordered_and_brackets_kept_in_pairs():
    style = style_with(text_font="NotoSansHebrew-Regular.ttf")
    seen = "".join(cluster.text for cluster in style.shape("אב Top (Easy) גד 12", Face.BODY).clusters)
    assert seen == "12 דג Top (Easy) בא"


@pytest.mark.parametrize("face", [Face.HEADING, Face.GIVEN, Face.ASIDE])
@pytest.mark.parametrize(("letter", "accent"), ["Ẹ\u0300", "ọ\u0301", "Ọ\u0300"])
def test_an_accent_stands_over_a_letter_that_has_a_dot_below(face, letter, accent):
    both = ink(OURS, Text(letter + accent, 50, 140, 100, face))
    rows = np.flatnonzero(both.any(axis=1))
    gap = rows[np.flatnonzero(np.diff(rows) > 1)[0]] + 1
    assert gap < 140 - 45
    assert middle(both[:gap])[0] == pytest.approx(middle(both[gap:])[0], abs=4)


@pytest.mark.parametrize("face", [Face.HEADING, Face.LABEL])
def test_a_non_breaking_hyphen_prints_as_a_hyphen(face):
    assert (ink(OURS, Text("\u2011", 9, 99, 99, face)) == ink(OURS, Text("-", 9, 99, 99, face))).all()


def test_a_character_that_no_font_has_is_never_left_out():
    with pytest.raises(InputError, match=r"no font has 数 \(U\+6570\) in “a数”"):
        printed(OURS, Text("a数", 0, 0, 10))


def test_lines_of_a_tall_script_do_not_touch():
    style = style_with(text_font="NotoNastaliqUrdu-Regular.ttf")
    lines = Lines(wrap("کھیلیں پہیلی\nکھیلیں پہیلی", 600, Face.BODY, 24, style), Face.BODY, 24)
    first, second = (np.flatnonzero(ink(style, mark).any(axis=1)) for mark in lines.marks(20, 10))
    assert 10 <= first[0] < first[-1] <= second[0] < second[-1] <= 10 + lines.height


@pytest.mark.parametrize(
    "name", ["Cantarell-Regular.otf", "Cantarell-Bold.otf", "Inter-roman.var.ttf", "NotoSerif-Italic.ttf"]
)
def test_digits_of_any_font_are_centred_and_givens_are_plainly_heavier(name):
    style = style_with(digit_font=name)
    for digit in "147":
        given, solved = (
            ink(style, CellRows((f" {digit}",), 0, 0, 200, 120, face)) for face in list(Face)[:2]
        )
        assert [*middle(given), *middle(solved)] == pytest.approx([300, 100] * 2, abs=2.5)
        assert given.sum() > 1.35 * solved.sum()


def test_a_cell_may_hold_a_syllable():
    style = BookStyle(Fonts([installed_font("NotoSansDevanagari-Regular.ttf")]))
    cells = ink(style, CellRows((("कि", "A", "ẹ̀"),), 0, 0, 200, 90, Face.GIVEN))
    assert [middle(cells[:, left : left + 200])[0] for left in (0, 200, 400)] == pytest.approx(
        [100] * 3, abs=1
    )


@pytest.mark.parametrize("name", ["Cantarell-Regular.otf", "NotoSerif-Italic.ttf"])
def test_an_embedded_font_is_sound_truetype(name):
    page = pypdf.PdfReader(io.BytesIO(printed(style_with(text_font=name), Text("O x", 0, 0, 9)))).pages[0]
    (font,) = page["/Resources"]["/Font"].values()
    file = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile2"].get_data()
    embedded = TTFont(io.BytesIO(file), checkChecksums=2)
    glyphs = [embedded["glyf"][each] for each in embedded.getGlyphOrder()]
    assert [glyph.numberOfContours for glyph in glyphs] == [0, 0, 2, 1]
    assert (embedded["maxp"].maxPoints, embedded["hhea"].numberOfHMetrics) == (
        max(len(glyph.coordinates) for glyph in glyphs[2:]),
        4,
    )

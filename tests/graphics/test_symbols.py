import itertools
from typing import get_args

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from bookgen.graphics.marks import Figure, Placed
from bookgen.graphics.symbols import SYMBOLS, Form, symbol, symbol_name
from bookgen.layout.page.style import BookStyle
from bookgen.puzzles.match3.models import TILES
from bookgen.words import Language, Words
from tests.support.pages import fonts_of, pdf_bytes

SIZE, MARGIN = 20, 4


def pictures(form):
    style, side = BookStyle(fonts_of()), SIZE + 2 * MARGIN
    marks = (Placed(symbol(index, SIZE, style, form), MARGIN, MARGIN) for index in range(len(SYMBOLS)))
    pages = pypdfium2.PdfDocument(pdf_bytes([Figure(side, side, [mark]) for mark in marks], style))
    return [page.render(scale=4).to_pil().convert("L") for page in pages]


def test_tiles_differ_plainly_in_black_ink():
    tiles = dict(zip(TILES, pictures("tile"), strict=True))
    for first, second in itertools.combinations(tiles, 2):
        unlike = ImageChops.difference(tiles[first], tiles[second]).point(lambda level: level > 64)
        assert ImageStat.Stat(unlike).sum[0] > 0.12 * (4 * SIZE) ** 2, (first, second)


@pytest.mark.parametrize("form", get_args(Form))
def test_a_symbol_fills_its_square_and_stays_inside(form):
    for picture in pictures(form):
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        assert 4 * MARGIN - 1 <= min(left, top) < max(right, bottom) <= 4 * (MARGIN + SIZE) + 1
        assert max(right - left, bottom - top) >= 0.78 * 4 * SIZE


@pytest.mark.parametrize("language", get_args(Language))
def test_each_symbol_has_a_name_of_its_own(language):
    assert len({symbol_name(index, Words(language)) for index in range(len(SYMBOLS))}) == len(TILES)

import shutil
import subprocess

import numpy as np
import pypdf
import pytest
from PIL import Image
from pypdf.generic import ContentStream, NameObject, RectangleObject
from reportlab.lib.utils import ImageReader

from bookgen.store.editions import read_edition
from bookgen.verification.press import press_faults
from bookgen.verification.rules import Rules
from tests.support.books import make_book
from tests.verification.conftest import Book

SPEC = """
title: Press
subtitle: Small dark type on a pale ground
seed: 1
date: 2027-02-03
print: {printer: ingramspark, trim: 5x8in, spine: 0.05in}
style: {color: true}
sections: [{difficulty: easy, count: 14, per_page: 1}]
cover: {color: "#ffd23f", image: dark.png, blurb: For the train.}
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    corners = np.array([[(0, 0, 0), (0, 0, 90)], [(60, 0, 0), (255, 255, 255)]], np.uint8)
    Image.fromarray(corners).resize((1650, 1650), Image.Resampling.BILINEAR).save(folder / "dark.png")
    return make_book(folder, SPEC)


@pytest.fixture
def book(printed, tmp_path):
    folder = shutil.copytree(printed, tmp_path / "book")
    return Book(folder, read_edition(folder / "edition.json"))


def causes(book, name="book.pdf"):
    faults = press_faults(book.folder / name, Rules.of(book.edition.spec), name == "cover.pdf")
    return "; ".join(fault.cause for fault in faults)


def test_an_ingramspark_book_is_sound_and_dated_by_its_edition(book):
    assert book.faults() == []
    for name in ("book.pdf", "cover.pdf"):
        info = pypdf.PdfReader(book.folder / name, strict=True).metadata
        assert (info.title, str(info.creation_date.date())) == ("Press", "2027-02-03")


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
def test_ghostscript_finds_the_cover_within_the_limit_on_ink(printed, tmp_path):
    options = ["-q", "-sDEVICE=tiff32nc", "-r40", "-o", tmp_path / "inks.tif"]
    subprocess.run(["gs", *options, printed / "cover.pdf"], check=True)
    assert 2.2 < np.asarray(Image.open(tmp_path / "inks.tif")).sum(axis=2).max() / 255 <= 2.4


@pytest.mark.parametrize(
    ("operators", "cause"),
    [
        ("1 0 0 rg", "neither grey nor CMYK"),
        ("0 0 0 RG", "neither grey nor CMYK"),
        ("/DeviceRGB cs 0 0 1 sc", "neither grey nor CMYK"),
        (".7 .7 .1 1 K", "250% of ink"),
        ("/DeviceCMYK cs 1 1 1 0 scn", "300% of ink"),
        (".6 .4 .4 1 k BT/F 24 Tf(a)Tj ET", "not in black ink alone"),
        (".6 .4 .4 1 k q 0 g Q .5 0 0 .5 0 0 cm BT/F 40 Tf[(a)]TJ ET", "not in black ink alone"),
        (".6 .4 .4 1 k BT/F 1 Tf 30 0 0 30 0 0 Tm(1 0 0 rg \\) (b))Tj ET", ""),
    ],
)
def test_inks_are_read_from_the_operators(book, operators, cause):
    def paint(pdf):
        stream = ContentStream(None, pdf)
        stream.set_data(operators.encode())
        pdf.pages[2].replace_contents(stream)

    book.edit(paint)
    assert cause in causes(book) if cause else not causes(book)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda c: c.drawImage(ImageReader(Image.new("RGB", (9, 9))), 0, 0), "a picture that is neither"),
        (lambda c: c.drawImage(ImageReader(Image.new("CMYK", (9, 9), (153,) * 3 + (204,))), 0, 0), "260%"),
        (lambda c: c.setFillAlpha(0.5), "transparency"),
        (
            lambda c: (c.beginForm("f"), c.setFillColorRGB(1, 0, 0), c.endForm(), c.doForm("f")),
            "neither grey",
        ),
    ],
)
def test_pictures_and_forms_are_read_too(book, draw, cause):
    book.overprint(1, lambda canvas: (canvas.setFillGray(0), draw(canvas)))
    assert cause in causes(book)


def test_a_lost_output_intent_is_a_fault_of_the_book(book):
    book.edit(lambda pdf: pdf.root_object.pop("/OutputIntents"))
    book.assert_fault(None, "lacks an output intent")


def test_every_print_shops_files_need_their_boxes(shop):
    cover = pypdf.PdfReader(shop.folder / "cover.pdf").pages[0]
    assert (*cover.trimbox.lower_left, cover.trimbox.height) == (9, 9, 648)
    shop.edit(lambda pdf: pdf.pages[1].pop(NameObject("/TrimBox")))
    shop.edit(lambda pdf: setattr(pdf.pages[2], "trimbox", RectangleObject([0, 0, 400, 648])))
    shop.edit(lambda pdf: setattr(pdf.pages[0], "trimbox", pdf.pages[0].mediabox), "cover.pdf")
    assert [(*fault[:2], fault.cause[:24]) for fault in shop.faults()] == [
        ("book.pdf", 2, "it has no TrimBox"),
        ("book.pdf", 3, "its TrimBox is 5.556 x 9"),
        ("cover.pdf", 1, "its TrimBox does not lea"),
    ]

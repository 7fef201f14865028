"""Files that break a printer's rule on purpose."""

import dataclasses
import shutil

import pytest
from PIL import Image
from pypdf.annotations import Link
from pypdf.generic import DecodedStreamObject, NameObject
from reportlab.lib.utils import ImageReader


def rewrite(page, old, new):
    content = page.get_contents().get_data()
    assert old in content
    stream = DecodedStreamObject()
    stream.set_data(content.replace(old, new))
    page.replace_contents(stream)


def small_type(canvas):
    canvas.setFontSize(5)
    canvas.drawString(200, 20, "small")


def hairline(canvas):
    canvas.setLineWidth(0.25)
    canvas.line(100, 25, 200, 25)


def blot(red, x, y, side, opacity=1):
    def draw(canvas):
        canvas.setFillColorRGB(red, 1, 1, opacity)
        canvas.rect(x, y, side, side, stroke=0, fill=1)

    return draw


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (small_type, "Helvetica is not embedded"),
        (small_type, "type of 5 pt"),
        (hairline, "line of 0.25 pt"),
        (blot(0, 100, 20, 5), "coloured ink"),
        (blot(1, 100, 20, 5, 0.5), "transparency"),
        (blot(1, 20, 100, 2), "gutter is 0.278 in"),
        (blot(1, 425, 100, 2), "outer margin"),
        (blot(1, 100, 640, 2), "top margin"),
        (blot(1, 100, 10, 2), "bottom margin"),
        (blot(1, 170, 400, 100), "painted over"),
    ],
)
def test_ink_that_breaks_a_rule(shop, page, draw, words):
    shop.overprint(page, draw)
    assert {fault.page for fault in shop.assert_fault(page, words)} == {page}


def test_the_gutter_is_on_the_right_of_a_left_hand_page(shop, page):
    shop.overprint(page + 1, blot(1, 20, 100, 2))
    assert shop.faults() == []
    shop.overprint(page + 1, blot(1, 410, 100, 2))
    shop.assert_fault(page + 1, "gutter")


def test_invisible_digits(shop, page):
    shop.edit(lambda pdf: rewrite(pdf.pages[page - 1], b"BT 0 g", b"BT 1 g"))
    shop.assert_fault(page, "invisible")


def test_fonts_taken_out_of_the_file(shop):
    def unembed(pdf):
        for font in pdf.pages[0]["/Resources"]["/Font"].values():
            del font["/DescendantFonts"][0]["/FontDescriptor"][NameObject("/FontFile2")]

    shop.edit(unembed)
    assert len(shop.assert_fault(1, "is not embedded; the same on")) < shop.edition.pages


def test_a_lost_page(shop):
    last = shop.edition.pages
    shop.edit(lambda pdf: pdf.remove_page(last - 1))
    shop.assert_fault(last, f"the page count is {last - 1}")
    shop.assert_fault(None, "is odd")


def test_blank_pages_added(shop):
    shop.edit(lambda pdf: [pdf.add_blank_page() for _ in range(6)])
    shop.assert_fault(shop.edition.pages + 1, "the page count")
    assert any("blank pages in a row" in fault.cause for fault in shop.faults())


@pytest.mark.parametrize(
    ("change", "at", "words"),
    [
        (lambda pdf: pdf.add_annotation(2, Link(rect=(0, 0, 9, 9), target_page_index=0)), 3, "annotation"),
        (lambda pdf: pdf.add_outline_item(title="Start", page_number=0), None, "bookmarks"),
        (lambda pdf: pdf.add_metadata({"/Title": "Shop"}), None, "metadata"),
        (lambda pdf: pdf.encrypt("", "owner"), None, "encryption"),
        (lambda pdf: pdf.pages[2].rotate(180), 3, "turned"),
    ],
)
def test_what_print_shops_refuse(shop, change, at, words):
    shop.edit(change)
    shop.assert_fault(at, words)


def test_a_cover_for_another_page_count(shop):
    shop.edit(lambda pdf: pdf.pages[0].scale(1.001, 1), "cover.pdf")
    shop.assert_fault(1, "its size", "cover.pdf")


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda canvas: canvas.drawString(320, 60, "x"), "barcode"),
        (lambda canvas: canvas.rect(320, 60, 20, 20, fill=1), "not plain white"),
        (lambda canvas: canvas.drawString(440, 300, "x"), "no text on the spine"),
        (lambda canvas: canvas.drawString(2, 300, "x"), "beyond the trim"),
        (lambda canvas: canvas.drawImage(ImageReader(Image.new("L", (99, 99))), 500, 99, 72, 72), "99 dpi"),
    ],
)
def test_a_spoilt_cover(shop, draw, words):
    shop.overprint(1, draw, "cover.pdf")
    shop.assert_fault(1, words, "cover.pdf")


def test_a_booklet_for_the_other_flip_edge(copy_of):
    book = copy_of("booklet")
    spec = book.edition.spec
    spec = spec.model_copy(update={"print": spec.print.model_copy(update={"flip": "short"})})
    book.edition = dataclasses.replace(book.edition, spec=spec)
    assert all(fault.page % 2 == 0 for fault in book.assert_fault(2, "half is not page", "booklet.pdf"))


def test_separate_answers_are_read_too(copy_of):
    book = copy_of("booklet")
    shutil.copy(book.folder / "book.pdf", book.folder / "answers.pdf")
    book.assert_fault(1, "answer 1", "answers.pdf")


@pytest.mark.parametrize("name", ["book.pdf", "answers.pdf", "booklet.pdf"])
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda path: path.unlink(), "missing"),
        (lambda path: path.write_bytes(b""), "cannot be read"),
        (lambda path: path.write_bytes(path.read_bytes()[:-40]), "cut short"),
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"\nx\x9c", b"\nx\x9c\xff\xff", 1)),
            "damaged",
        ),
    ],
)
def test_a_missing_or_damaged_file(copy_of, name, damage, words):
    book = copy_of("booklet")
    damage(book.folder / name)
    book.assert_fault(None, words, name)


def test_a_page_that_is_painted_over_or_lacks_its_words(copy_of):
    def paint(canvas):
        canvas.setFillGray(1)
        canvas.rect(100, 300, 200, 200, fill=1, stroke=0)

    variety, shop = copy_of("variety"), copy_of("shop")
    page = variety.edition.puzzles[-1].page
    variety.overprint(page, paint)
    variety.assert_fault(page, "shows nothing")
    shop.edit(lambda pdf: pdf.pages[0].pop("/Contents"))
    shop.assert_fault(1, "lacks the title")


@pytest.mark.parametrize("change", [{"title": "Shop 2"}, {"author": "A. Setter"}])
def test_another_book_s_cover(shop, change):
    shop.edition = dataclasses.replace(shop.edition, spec=shop.edition.spec.model_copy(update=change))
    shop.assert_fault(1, f"its front lacks the {next(iter(change))}", "cover.pdf")


@pytest.mark.parametrize(
    ("change", "words"), [({"hints": True}, "has no hint"), ({"dedication": "For Zebedee"}, "'zebedee'")]
)
def test_matter_that_was_left_out(shop, change, words):
    shop.edition = dataclasses.replace(shop.edition, spec=shop.edition.spec.model_copy(update=change))
    shop.assert_fault(None, words)

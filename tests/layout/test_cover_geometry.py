"""Hardcovers' sheets against the printers' figures, and the barcode against another program's reader."""

import pypdfium2
import pytest
import zxingcpp
from stdnum import ean as numbers

from bookgen.graphics.marks import INCH, MM
from bookgen.layout.cover.geometry import panels_of
from bookgen.layout.page.page import Box
from bookgen.pipeline.files.cover import check_cover
from bookgen.verification.outside import cover_faults
from bookgen.verification.rules import Rules
from tests.support.pages import EASY, opened, pdf_bytes, plan_of, samples, spec_of

ISBN = "978-0-306-40615-7"
HARDCOVER = {"trim": "6x9in", "binding": "hardcover"}
LULU = {"printer": "lulu", "trim": "6x9in"}


def inches(box):
    return [round(length / INCH, 3) for length in box]


def printed(printing, **keys):
    keys = {"front_matter": ["title"], "sections": [EASY | {"count": 300}], "cover": True, **keys}
    plan = plan_of(print=printing, **keys)
    cover = check_cover(plan.spec, plan)
    return plan, pdf_bytes([cover.draw([samples(plan.spec.sections[0]) * 150])], cover.context.style)


def barcodes(pdf):
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=2.5).to_pil()
    return [found.text for found in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.EAN13)]


def faults(plan, pdf, **changes):
    rules = Rules.of(plan.spec.model_copy(update=changes))
    return [cause for _, cause in cover_faults(rules, plan.pages, pypdfium2.PdfDocument(pdf))]


def test_kdps_worked_example_of_a_hardcover():
    panels = panels_of(spec_of(print={"printer": "kdp", "paper": "cream", **HARDCOVER}), 240)
    assert inches([panels.spine.width, *panels.sheet.size]) == [0.789, 14.364, 10.417]
    hinge, foot = panels.spine.x - 10 * MM, panels.sheet.bottom - 15 * MM
    clear = Box(hinge - 2.25 * INCH, foot - (0.76 + 1.2) * INCH, 2 * INCH, (0.76 + 1.2 - 0.375) * INCH)
    assert panels.barcode == pytest.approx(clear)


def test_lulus_hardcover():
    panels = panels_of(spec_of(print=LULU | HARDCOVER), 200)
    assert inches(panels.sheet.size) == [2 * (6 + 0.875) + 0.75, 9 + 1.75]


@pytest.mark.parametrize(("printer", "wrap", "hinge"), [("kdp", 15 * MM, 10 * MM), ("lulu", 54, 18)])
@pytest.mark.parametrize("theme", ["classic", "modern", "playful"])
def test_a_hardcovers_type_keeps_off_the_wrap_and_the_hinges(printer, wrap, hinge, theme):
    plan, pdf = printed({"printer": printer, **HARDCOVER}, style={"theme": theme}, author="Ann", isbn=ISBN)
    page = opened(pdf).pages[0]
    for each in (char for char in page.chars if char["upright"]):
        assert min(each["x0"], each["top"], page.width - each["x1"], page.height - each["bottom"]) > wrap + 9
        assert min(abs(each[x] - page.width / 2) for x in ("x0", "x1")) > plan.spine / 2 + hinge + 9
    assert not faults(plan, pdf)


def test_lulus_spine_text_is_an_eighth_of_an_inch_from_the_folds():
    plan, pdf = printed(LULU)
    picture = pypdfium2.PdfDocument(pdf)[0].render(scale=4).to_pil()
    fold, inner = 4 * (9 + 432), 4 * (9 + 432 + 9)
    assert len(picture.crop((fold + 1, 0, inner - 1, picture.height)).getcolors()) == 1
    assert picture.crop((inner, 0, inner + 2 * plan.spine, picture.height)).getcolors(1) is None


def test_every_digit_scans_in_every_set():
    for body in ("978012345678", "979789012345", "978456789901", "978230567123"):
        isbn = body + numbers.calc_check_digit(body)
        assert barcodes(printed(LULU, isbn=isbn)[1]) == [isbn]


@pytest.mark.parametrize(
    ("printing", "isbn", "read"),
    [
        ({"trim": "a5"}, "0-306-40615-2", ["9780306406157"]),
        (LULU | HARDCOVER, ISBN, ["9780306406157"]),
        (LULU, None, []),
        ({**LULU, "printer": "kdp"}, ISBN, []),
    ],
)
def test_a_barcode_is_drawn_where_the_printer_adds_none(printing, isbn, read):
    assert barcodes(printed(printing, isbn=isbn)[1]) == read


def test_verify_reads_the_barcode():
    plan, pdf = printed(LULU, isbn=ISBN)
    assert not faults(plan, pdf)
    assert "it lacks the barcode of ISBN 9791090636071, in black" in faults(plan, pdf, isbn="9791090636071")
    assert "the barcode area is not plain white" in faults(plan, pdf, isbn=None)

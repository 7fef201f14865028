import io

import pytest

from bookgen.graphics.marks import MM
from bookgen.render.imposition import sheet_size, spreads, write_booklet
from bookgen.spec.blocks.lengths import parse_trim
from tests.support.pages import opened, pdf_of, plan_of, volume_of


def test_eight_pages():
    assert spreads(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]


@pytest.mark.parametrize("pages", [4, 12, 40])
def test_folded_sheets_read_in_order(pages):
    sides = spreads(pages)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    way_in = [page for front, back in sheets for page in (front[1], back[0])]
    way_out = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    assert way_in + way_out == list(range(1, pages + 1))


@pytest.mark.parametrize(
    ("trim", "sheet"),
    [
        ("a5", (297 * MM, 210 * MM)),
        ("half-letter", (792, 612)),
        ("a4", (420 * MM, 297 * MM)),
        ("6x9in", (864, 648)),
    ],
)
def test_sheet_sizes(trim, sheet):
    assert sheet_size(parse_trim(trim)) == pytest.approx(sheet)


@pytest.mark.parametrize("flip", ["short", "long"])
def test_each_half_holds_its_page_the_right_way_up(flip):
    plan = plan_of(print={"trim": "a5", "booklet": True, "flip": flip}, front_matter=["title"])
    file = io.BytesIO()
    write_booklet(file, volume_of(plan), plan)
    with opened(pdf_of(plan)) as book, opened(file.getvalue()) as booklet:
        assert 2 * len(booklet.pages) == len(book.pages)
        for side, pages in zip(booklet.pages, spreads(plan.pages), strict=True):
            turned = flip == "long" and side.page_number % 2 == 0
            assert all((character["matrix"][0] < 0) == turned for character in side.chars)
            for on_right, page in enumerate(pages):
                half = [
                    each["text"] for each in side.chars if (each["x0"] > side.width / 2) ^ turned == on_right
                ]
                assert half == [each["text"] for each in book.pages[page - 1].chars]


def test_pages_a_little_smaller_than_half_the_sheet_meet_at_the_fold_and_are_centred_down_it():
    plan = plan_of(print={"trim": "148x208.5mm", "booklet": True}, front_matter=["title"])
    file = io.BytesIO()
    write_booklet(file, volume_of(plan), plan)
    with opened(pdf_of(plan)) as book, opened(file.getvalue()) as booklet:
        alone = book.pages[0].chars[0]
        imposed = next(each for each in booklet.pages[0].chars if each["x0"] > 148.5 * MM)
        shift = [(imposed[edge] - alone[edge]) / MM for edge in ("x0", "top")]
    assert shift == pytest.approx([148.5, 0.75], abs=0.01)

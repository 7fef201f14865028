"""Whatever the trim, density and count, no ink leaves the margins and nothing overlaps."""

import itertools

import pypdfium2
import pytest
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st
from PIL import ImageOps

from bookgen.errors import InputError
from bookgen.graphics.marks import INCH, CellRows, Ink, Path, Text
from bookgen.layout.page.volume import answers_volume
from bookgen.layout.plan.printers import KDP, LULU
from bookgen.layout.themes import THEMES
from tests.support.pages import (
    chinese_font,
    flattened,
    inked,
    pdf_bytes,
    plan_of,
    telling_pages,
    volume_of,
)

LONG = ("An Uncommonly Thorough Compendium of Puzzles for Rainy Afternoons, " * 5)[:300]
TITLES = st.sampled_from(["Sudoku", "Q&A <ages 6-8>", LONG[:70], LONG, "W" * 60])

KINDS = st.sampled_from(
    [
        {"difficulty": "easy"},
        {"difficulty": "medium"},
        {"difficulty": "easy", "size": 6},
        {"difficulty": "easy", "variants": ["diagonal"]},
        {"kind": "match3"},
        {"kind": "klondike"},
    ]
)
SECTIONS = st.builds(
    lambda kind, options: kind | options,
    KINDS,
    st.fixed_dictionaries(
        {"count": st.integers(1, 130)},
        optional={"per_page": st.sampled_from([1, 2, 3, 4, 6]), "title": TITLES},
    ),
)
FREE_TRIMS = st.sampled_from(["a6", "a5", "a4", "letter", "11x8.5in"]) | st.builds(
    "{}x{}mm".format, st.integers(90, 320), st.integers(120, 440)
)
PRINTING = st.one_of(
    st.fixed_dictionaries({"trim": FREE_TRIMS, "booklet": st.booleans()}),
    st.fixed_dictionaries({"printer": st.just("kdp"), "trim": st.sampled_from(list(KDP.trims))}),
    st.fixed_dictionaries({"printer": st.just("lulu"), "trim": st.sampled_from(list(LULU.trims))}),
    st.fixed_dictionaries({"printer": st.just("ingramspark"), "trim": FREE_TRIMS}),
)
BOOKS = st.fixed_dictionaries(
    {
        "title": TITLES,
        "print": PRINTING,
        "sections": st.lists(SECTIONS, min_size=1, max_size=3),
        "language": st.sampled_from(["en", "de", "es", "fr"]),
        "hints": st.booleans(),
        "style": st.fixed_dictionaries(
            {
                "theme": st.sampled_from(list(THEMES)),
                "large_print": st.booleans(),
                "times": st.booleans(),
                "name_line": st.booleans(),
            }
        ),
        "answers": st.fixed_dictionaries(
            {"place": st.sampled_from(["back", "section", "separate"])},
            optional={"per_page": st.integers(1, 12)},
        ),
    },
    optional={
        "front_matter": st.just([]),
        "subtitle": TITLES,
        "author": st.just("Łukasz Żółć"),
        "dedication": TITLES,
        "introduction": st.just(f"{LONG}\n\n" * 12),
    },
)


def check_page(plan, volume, page):
    style, margins, (width, height) = plan.style, plan.margins, plan.trim
    left, right = (margins.inner, margins.outer) if page % 2 else (margins.outer, margins.inner)
    figure = volume.page(page).figure
    for mark, x, y in flattened(figure):
        if isinstance(mark, Path) and not mark.contours:
            continue
        box = inked(mark, x, y, style)
        assert left - 0.01 <= box.left <= box.right <= width - right + 0.01, (page, mark)
        assert margins.top - 0.01 <= box.top <= box.bottom <= height - margins.bottom + 0.01, (page, mark)
        if isinstance(mark, Text | CellRows):
            assert mark.size >= style.min_type, (page, mark)

    # What lies inside a drawing is its kind's business, so here each counts as one solid box.
    drawings = {(round(placed.x, 2), round(placed.y, 2)) for _, _, placed in volume.figures(page)}
    solid = [
        inked(mark, x, y, style)
        for mark, x, y in flattened(figure, whole=drawings)
        if (isinstance(mark, Text) and mark.ink is not Ink.PAPER)
        or (drawings and not isinstance(mark, Text) and getattr(mark, "contours", True))
    ]
    for one, other in itertools.combinations(solid, 2):
        both_paths = isinstance(one.mark, Path) and isinstance(other.mark, Path)
        assert both_paths or not one.overlaps(other), (page, one, other)


def check_book(plan):
    assert plan.margins.inner >= plan.printer.gutter(plan.pages)
    assert min(plan.margins) >= plan.printer.min_margin
    for volume in (volume_of(plan), volume_of(plan, answers_volume)):
        for page in telling_pages(volume):
            check_page(plan, volume, page)


# Shrinking lays out hundreds of books, and the failed assertion names the page and the marks anyway.
@settings(max_examples=60, phases=[Phase.generate], report_multiple_bugs=False)
@given(BOOKS)
def test_any_book_that_is_accepted_keeps_to_its_margins_and_overlaps_nothing(keys):
    try:
        plan = plan_of(**keys)
    except InputError as refusal:
        fixes = [problem.fix for problem in refusal.problems]
        plan = None
    else:
        fixes = []
    assert all(fixes)
    assume(plan)
    check_book(plan)


@pytest.mark.parametrize("theme", THEMES)
def test_chinese_pages_keep_to_their_margins(theme):
    style = {"theme": theme, "fonts": [chinese_font()], "times": True}
    title = "数独大全：从入门到精通（周末特辑）" * 3
    check_book(plan_of(title=title, language="zh", hints=True, style=style, print={"trim": "a5"}))


def ink_margins(plan, volume, page):
    """Left, top, right and bottom, as a renderer paints them."""
    document = pypdfium2.PdfDocument(pdf_bytes([volume.page(page)], plan.style))
    image = document[0].render(scale=2, grayscale=True).to_pil()
    left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox()
    return left / 2, top / 2, (image.width - right) / 2, (image.height - bottom) / 2


@pytest.mark.parametrize(("pages", "gutter"), [(150, 0.375), (152, 0.5), (300, 0.5), (302, 0.625)])
def test_the_gutter_steps_with_the_final_page_count_and_is_mirrored(pages, gutter):
    plan = plan_of(
        print={"printer": "kdp", "trim": "6x9in"},
        front_matter=["title", "copyright"],
        sections=[{"difficulty": "easy", "count": pages - 3, "per_page": 1}],
        answers={"place": "none"},
    )
    assert (plan.pages, plan.gutter) == (pages, gutter * INCH)
    volume = volume_of(plan)
    inner, top, outer, bottom = ink_margins(plan, volume, 11)
    assert inner > max(gutter * INCH, outer)
    assert min(top, outer, bottom) >= 0.25 * INCH
    left, _, right, _ = ink_margins(plan, volume, 12)
    assert (left, right) == pytest.approx((outer, inner), abs=1)


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
@pytest.mark.parametrize("trim", ["6x9in", "letter"])
def test_grids_reach_across_or_down_the_text_block(trim, per_page):
    plan = plan_of(print={"trim": trim}, sections=[{"difficulty": "easy", "count": 6, "per_page": per_page}])
    volume = volume_of(plan)
    boxes = [inked(placed, 0, 0, plan.style) for _, _, placed in volume.figures(next(plan.places())[0])]
    body = plan.sections[0].puzzles.body
    across = (max(box.right for box in boxes) - min(box.left for box in boxes)) / body.width
    down = (max(box.bottom for box in boxes) - min(box.top for box in boxes)) / body.height
    assert len(boxes) == per_page
    assert max(across, down) > 0.94

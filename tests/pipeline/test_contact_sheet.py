import io

import pytest
from PIL import Image

from bookgen.pipeline.files.contact_sheet import contact_sheet, wanted
from tests.support.pages import plan_of, samples

LEVELS = [{"difficulty": level, "count": 200, "per_page": 2} for level in ("easy", "beginner", "medium")]


def sheet_of(plan):
    counts = wanted(plan.spec, plan)
    puzzles = [samples(section, count) for section, count in zip(plan.spec.sections, counts, strict=True)]
    return Image.open(io.BytesIO(contact_sheet(plan.spec, plan, puzzles)))


def test_a_large_book_needs_a_page_of_puzzles_for_each_look():
    plan = plan_of(sections=[*LEVELS, {"size": 6, "difficulty": "easy", "count": 3}])
    first, second, third, small = wanted(plan.spec, plan)
    assert 2 <= first <= 12
    assert (second, small) == (0, 3)
    assert third <= 12


@pytest.mark.parametrize("cover", [None, {"color": "#aa00aa"}])
def test_the_cover_is_shown_when_there_is_one(cover):
    sheet = sheet_of(plan_of(print={"printer": "kdp", "trim": "6x9in"}, sections=LEVELS, cover=cover))
    pixels = {colour: count for count, colour in sheet.getcolors(2**24)}
    assert sheet.format == "PNG"
    assert (pixels.get((170, 0, 170), 0) > 100_000) == bool(cover)
    assert pixels[255, 255, 255] > 1_000_000


def test_a_handout_shows_its_answer_sheet():
    def paper(place):
        sheet = sheet_of(
            plan_of(front_matter=[], sections=[{**LEVELS[0], "count": 2}], answers={"place": place})
        )
        return max(count for count, colour in sheet.getcolors(2**24) if colour == (255, 255, 255))

    assert paper("separate") > 1.7 * paper("none")

import itertools

import pytest

from bookgen.graphics.marks import Ink, Path, Text
from bookgen.puzzles.api.presenter import HintText
from tests.support.boards import flattened
from tests.support.pages import plan_of

LONG = HintText(
    "At 34", "Direct hidden triple: 1, 2 and 3 in the bottom middle box", "Direct hidden triple", "r4c7: 5"
)
SHORT = HintText("At 34", "Pointing: 4 in row 2", "Pointing", "r4c7: 5")


def full_page(hints, **spec):
    plan = plan_of(hints=True, sections=[{"difficulty": "hard", "count": 99}], **spec)
    (part,) = (part for part in plan.layout.book.parts if part.kind == "hints")
    table = plan.layout.hint_table
    ground, entries = table.page(dict.fromkeys(part.numbers_on(part.first_page), hints))
    return table, ground, entries


def texts_of(entries):
    return [
        (mark, entry.x + x)
        for entry in entries
        for mark, x, _ in flattened(entry.figure)
        if isinstance(mark, Text)
    ]


@pytest.mark.parametrize("spec", [{}, {"print": {"trim": "6x9in"}}, {"style": {"large_print": True}}])
def test_a_page_holds_even_the_most_and_longest_hints_and_loses_no_digit(spec):
    table, _, entries = full_page([LONG] * 3, **spec)
    assert max(entry.y + entry.figure.height for entry in entries) <= table.body.y + table.body.height + 1e-6
    assert all(
        above.y + above.figure.height <= below.y
        for above, below in itertools.pairwise(entries)
        if above.x == below.x
    )
    assert [mark.text for mark, _ in texts_of(entries)].count("r4c7: 5") == 3 * len(entries)


def test_only_the_digits_won_stand_on_the_shaded_strips():
    table, ground, entries = full_page([SHORT, LONG], print={"trim": "letter"})
    strips = [
        [x for x, _ in mark.contours[0].segments]
        for mark in ground
        if isinstance(mark, Path) and mark.fill is Ink.SHADE
    ]
    assert len(entries) >= 30
    assert len(strips) == table.columns
    for mark, x in texts_of(entries):
        assert any(min(xs) <= x + mark.x <= max(xs) for xs in strips) == (mark.text == "r4c7: 5")
    assert [mark.text for mark, _ in texts_of(entries)].count(SHORT.nudge) == len(entries)


def test_columns_end_level_though_one_has_the_longer_entries():
    table, _, _ = full_page([SHORT])
    _, entries = table.page({number: [SHORT] * (3 if number < 10 else 1) for number in range(1, 31)})
    feet = {entry.x: entry.y + entry.figure.height for entry in entries}
    left, right = feet.values()
    assert abs(left - right) < entries[0].figure.height

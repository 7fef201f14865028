"""Answers of different sizes on shared pages."""

import itertools
import random

import pytest

from tests.support.pages import plan_of


def boxes_by_page(*sections):
    sections = [{"size": 4, "difficulty": "easy", "count": n, "answers_per_page": per} for n, per in sections]
    plan = plan_of(sections=sections, front_matter=["title"])
    (part,) = (each for each in plan.layout.book.parts if each.kind == "answers")
    pages = range(part.first_page, part.first_page + part.pages)
    boxes = [
        [run.box(page, slot) for run in part.runs_on(page) for slot, _ in run.on(page)] for page in pages
    ]
    return part.head.body, boxes


def test_another_size_goes_on_in_the_same_row_on_the_same_line():
    _, (page,) = boxes_by_page((1, 12), (2, 9))
    assert len({box.y for box in page}) == 1


def test_a_new_row_follows_with_no_gap():
    body, (page,) = boxes_by_page((3, 12), (2, 6))
    assert 0 < page[3].y - page[0].bottom < 0.05 * body.height


@pytest.mark.parametrize("seed", range(12))
def test_each_answer_has_room_of_its_own_in_reading_order(seed):
    rng = random.Random(seed)
    sections = [(rng.randint(1, 7), rng.choice((1, 2, 4, 5, 6, 9, 12))) for _ in range(10)]
    body, pages = boxes_by_page(*sections)
    assert sum(map(len, pages)) == sum(count for count, _ in sections)
    for page in pages:
        assert page[0].y == body.y
        assert max(box.bottom for box in page) <= body.bottom + 1e-6
        for one, later in itertools.combinations(page, 2):
            assert one.bottom < later.y or (one.y == pytest.approx(later.y) and one.right < later.x)

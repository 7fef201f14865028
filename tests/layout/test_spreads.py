import pytest

from tests.support.pages import kinds_of, plan_of, texts_on, volume_of

BINDINGS = [{}, {"booklet": True}, {"printer": "kdp"}]


@pytest.mark.parametrize("binding", BINDINGS, ids=str)
@pytest.mark.parametrize("place", ["back", "section"])
@pytest.mark.parametrize("hints", [False, True])
def test_no_hint_or_answer_faces_its_puzzle(binding, place, hints):
    # A print shop needs a thick book, and only answers after each section can face their puzzles there.
    more = [{"difficulty": "easy", "count": 80}] if "printer" in binding else []
    for count in (1, 4, 5):
        sections = [{"difficulty": "easy", "count": count}, *more]
        plan = plan_of(print=binding, answers={"place": place}, hints=hints, sections=sections)
        for number, (page, answer) in enumerate(plan.places(), 1):
            hint = plan.page_of("hints", number) if hints and number <= count else answer
            assert page // 2 not in (hint // 2, answer // 2)


def test_a_page_for_notes_comes_only_where_it_is_needed():
    def after_title(count):
        return kinds_of(plan_of(front_matter=["title"], sections=[{"count": count}]))[1:]

    assert after_title(4) == ["puzzles", "notes", "answers"]
    assert "notes" not in after_title(8)
    assert "notes" not in after_title(44)
    assert "notes" not in kinds_of(plan_of(front_matter=[], sections=[{"count": 5}]))


def test_a_name_line_heads_the_puzzles_of_a_book_with_front_matter():
    plan = plan_of(style={"name_line": True})
    volume = volume_of(plan)
    named = ["Name:" in texts_on(volume, page) for page in range(1, plan.pages + 1)]
    assert named == [kind == "puzzles" for kind in kinds_of(plan)]

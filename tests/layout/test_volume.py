"""What the finished pages say, read back from the PDF wherever that is what a reader would meet."""

import io
import math
import re

import pypdf
import pytest

from bookgen.layout.page.volume import answers_volume, book_volume
from bookgen.layout.themes import THEMES
from tests.support.pages import (
    EASY,
    kinds_of,
    opened,
    pdf_bytes,
    pdf_of,
    plan_of,
    puzzles_of,
    telling_pages,
    texts_on,
    volume_of,
)

MEDIUM = {"difficulty": "medium", "count": 5}
AT_KDP = {"print": {"printer": "kdp", "trim": "6x9in"}, "sections": [EASY | {"count": 30}, MEDIUM]}


def text_of(plan, page, bind=book_volume):
    with opened(pdf_bytes([volume_of(plan, bind).page(page)], plan.style)) as pdf:
        return pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    "title", ["No", "1.10", "Q&A <ages 6-8>", "Łukasz", "a\\b (c) {d}", "<img src='x'/>"]
)
def test_a_title_prints_as_typed(title):
    assert " ".join(text_of(plan_of(title=title), 1).split()) == title


def test_each_puzzle_and_answer_is_on_the_page_that_the_plan_names():
    plan = plan_of(sections=[EASY, {"kind": "match3", "count": 3}, MEDIUM], answers={"per_page": 6})
    volume = volume_of(plan)
    for number, (page, answer_page) in enumerate(plan.places(), 1):
        assert number in volume.numbers(page)
        assert number in volume.numbers(answer_page)
        texts = texts_on(volume, page)
        assert texts[texts.index(str(number)) + 1].endswith(f" {answer_page}")
        assert str(page) in texts


def test_a_puzzle_shows_its_level_and_its_times():
    plan = plan_of(style={"times": True}, sections=[MEDIUM | {"title": "Evening"}])
    first = puzzles_of(plan)[0]
    text = text_of(plan, first.page)
    assert all(
        words in text
        for words in ("Evening", "Medium", f"{math.ceil(first.puzzle.minutes)} min", "Your time")
    )


def test_the_contents_give_true_pages_even_when_they_run_over():
    sections = [
        EASY | {"title": f"Round {letter}{digit}", "count": 1} for letter in "ABCD" for digit in range(9)
    ]
    plan = plan_of(
        style={"openers": True},
        print={"printer": "kdp", "trim": "5x8in"},
        sections=sections,
        introduction="Welcome.",
    )
    volume = volume_of(plan)
    pages = [page for page, kind in enumerate(kinds_of(plan), 1) if kind == "contents"]
    listed = re.findall(
        r"^(.+?)[ .]{5,}(\d+)$", "\n".join(text_of(plan, page) for page in pages), re.MULTILINE
    )
    assert len(pages) > 1
    assert {"Introduction", "How to play", "Round A0", "Round D8", "Answers"} <= dict(listed).keys()
    for title, page in listed:
        assert title in " ".join(texts_on(volume, int(page)))
        assert volume.kind(int(page)) not in ("puzzles", "answers")


def test_the_copyright_page_holds_only_what_was_given():
    full = text_of(plan_of(**AT_KDP, author="A. Setter", isbn="978-0-306-40615-7"), 2)
    assert "© 2027 A. Setter" in full
    assert "ISBN 978-0-306-40615-7" in full
    assert not re.search("2027 .|ISBN|None|Published", text_of(plan_of(**AT_KDP), 2))


def test_a_long_introduction_loses_no_word():
    words = [f"word{index}" for index in range(1500)]
    plan = plan_of(introduction=" ".join(words), print={"trim": "a5"})
    volume = volume_of(plan)
    pages = [page for page, kind in enumerate(kinds_of(plan), 1) if kind == "introduction"]
    assert (
        re.findall(r"word\d+", " ".join(text for page in pages for text in texts_on(volume, page))) == words
    )


def test_a_section_title_too_long_for_a_running_head_gets_an_opener():
    title = " ".join(["Considerably"] * 22)
    plan = plan_of(sections=[EASY | {"title": title}], print={"trim": "a5"})
    assert title in " ".join(texts_on(volume_of(plan), kinds_of(plan).index("opener") + 1))


def test_both_sheets_of_a_handout_carry_its_title():
    plan = plan_of(
        front_matter=[],
        sections=[EASY | {"count": 4}],
        answers={"place": "separate"},
        style={"name_line": True},
    )
    assert text_of(plan, 1).startswith("Sunday Sudoku\nName: Date:")
    assert "Answer" not in text_of(plan, 1)
    assert text_of(plan, 1, answers_volume).startswith("Sunday Sudoku\nAnswers")


def test_every_sudoku_has_its_hint():
    plan = plan_of(hints=True, sections=[MEDIUM | {"count": 70}, {"kind": "match3", "count": 1}])
    volume = volume_of(plan)
    pages = [page for page, kind in enumerate(kinds_of(plan), 1) if kind == "hints"]
    assert [number for page in pages for number in volume.numbers(page)][:70] == list(range(1, 71))
    assert all(str(number) in texts_on(volume, page) for page in pages for number in volume.numbers(page))


def test_words_come_from_the_language_and_can_be_overridden():
    plan = plan_of(language="de", words={"answers_title": "Auflösung"})
    page, answer_page = next(plan.places())
    assert "Lösung" in text_of(plan, page)
    assert "Auflösung" in text_of(plan, answer_page)


@pytest.mark.parametrize("theme", THEMES)
def test_large_print_is_upright_sans_of_16_points_or_more(theme):
    plan = plan_of(
        style={"large_print": True, "theme": theme, "times": True}, hints=True, dedication="For Jo", **AT_KDP
    )
    volume = volume_of(plan)
    with opened(pdf_bytes(map(volume.page, telling_pages(volume)), plan.style)) as pdf:
        assert min(character["size"] for character in pdf.chars) > 15.99
        assert not any(re.search("Serif|It$", character["fontname"]) for character in pdf.chars)


def test_a_home_book_links_each_puzzle_to_its_answer_and_back():
    plan = plan_of(author="Łukasz", sections=[EASY, MEDIUM])
    reader = pypdf.PdfReader(io.BytesIO(pdf_of(plan)), strict=True)
    links = [
        (number, reader.get_page_number(link["/Dest"][0].get_object()) + 1)
        for number, page in enumerate(reader.pages, 1)
        for link in page.get("/Annots", ())
    ]
    assert sorted(links) == sorted([*plan.places(), *(place[::-1] for place in plan.places())])
    assert (reader.metadata.title, reader.metadata.author) == ("Sunday Sudoku", "Łukasz")
    bookmarks = {each.title: reader.get_destination_page_number(each) + 1 for each in reader.outline}
    assert bookmarks["Answers"] == next(plan.places())[1]


def test_a_shop_gets_no_links_bookmarks_or_metadata():
    reader = pypdf.PdfReader(io.BytesIO(pdf_of(plan_of(**AT_KDP))), strict=True)
    assert not reader.metadata
    assert not reader.outline
    assert not any("/Annots" in page for page in reader.pages)


@pytest.mark.parametrize("color", [False, True])
def test_a_black_interior_uses_grey_operators_alone(color):
    sections = [EASY, {"kind": "klondike", "count": 1}, {"kind": "match3", "count": 1}]
    plan = plan_of(style={"color": color, "theme": "playful"}, sections=sections)
    with opened(pdf_of(plan)) as pdf:
        marks = [*pdf.chars, *pdf.curves, *pdf.rects]
    assert (
        any(isinstance(ink := mark["non_stroking_color"], tuple) and len(ink) == 3 for mark in marks) == color
    )


def test_a_page_reads_only_its_own_puzzles():
    plan = plan_of(sections=[EASY | {"count": 40, "per_page": 4}])
    puzzles = puzzles_of(plan)
    few = dict(enumerate(puzzles[8:12], 8))
    page = puzzles[8].page
    assert texts_on(book_volume(plan, few), page) == texts_on(book_volume(plan, puzzles), page)

import pypdfium2
import pytest

import bookgen
from tests.support.books import make_book


def pages_with(
    folder, caption, more="sections: [{difficulty: easy, count: 4}, {difficulty: hard, count: 4}]"
):
    spec = (
        f'title: T\nseed: 1\ndate: 2027-03-05\nfront_matter: [title]\nstyle: {{caption: "{caption}"}}\n{more}'
    )
    book = make_book(folder, spec)
    assert not bookgen.verify(book, workers=0)
    pages = pypdfium2.PdfDocument(book / "book.pdf")
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


@pytest.mark.parametrize("caption", ["{number}", "Puzzle {number}", ""])
def test_a_hidden_level_is_on_no_page(tmp_path, caption):
    text = " ".join(pages_with(tmp_path, caption)).lower()
    assert "sudoku" in text
    assert "easy" not in text
    assert "hard" not in text


def test_every_placeholder_is_filled_and_a_long_caption_wraps(tmp_path):
    pages = pages_with(
        tmp_path, "{number} {meter} {Level} <i>, for {weekday}, {date}: look at page {answer page}"
    )
    assert "5 Hard <i>, for Friday, March 5, 2027: look at page 4" in pages[2]


@pytest.mark.parametrize("caption", ["{weekday}", "{weekday} {date}"])
def test_a_calendar_has_each_days_own_date(tmp_path, caption):
    days = "calendar: {from: 2027-01-01, until: 2027-01-04}\nlanguage: de"
    text = " ".join(pages_with(tmp_path, caption, f"{days}\nsections: [{{count: 1, per_page: 4}}]"))
    assert all(day in text for day in ("Freitag", "Samstag", "Sonntag", "Montag", "3. Januar 2027"))

"""Books in the user's own fonts and in other scripts, read back from their pages."""

import shutil

import pytest

import bookgen
from bookgen.store.editions import read_edition
from bookgen.verification import verify_book
from tests.support.books import make_book
from tests.support.pages import installed_font


@pytest.mark.parametrize(
    ("title", "font"),
    [("ซูโดกุสำหรับผู้เริ่มต้น", "NotoSansThai-Regular.ttf"), ("سودوكو للأطفال", "NotoNaskhArabic-Bold.ttf")],
)
def test_the_book_is_sound_and_is_printed_again_from_its_own_copies(tmp_path, title, font):
    fonts = {"heading_font": font, "digit_font": "Cantarell-Regular.otf", "text_font": "Inter-roman.var.ttf"}
    for name in fonts.values():
        shutil.copy(installed_font(name), tmp_path)
    spec = f"""
        id: own
        title: {title}
        author: {title}
        seed: 1
        style: {fonts}
        print: {{printer: kdp, trim: 6x9in}}
        sections: [{{difficulty: easy, count: 100, per_page: 1}}]
        cover: true
    """
    folder = make_book(tmp_path, spec)
    assert verify_book(folder, read_edition(folder / "edition.json")) == []
    for name in fonts.values():
        (tmp_path / name).unlink()
    again = bookgen.reprint(folder / "edition.json", tmp_path / "again", workers=0)
    assert again.pdf.read_bytes() == (folder / "book.pdf").read_bytes()

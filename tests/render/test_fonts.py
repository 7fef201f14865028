from pathlib import Path

import font_source_sans_pro
import pytest

from bookgen.errors import InputError
from bookgen.render.fonts import Fonts
from tests.support.pages import chinese_font, fonts_of

OURS = Path(font_source_sans_pro.font_directory)


def test_missing_characters_are_named_once_and_invisible_ones_not_at_all():
    assert fonts_of().missing("Łукασ 数数\u00ad\u200d\ufe0f\t\n\u202f") == ["数"]


def test_a_fallback_is_used_only_for_what_our_fonts_lack():
    runs = fonts_of(chinese_font()).runs("Q 数独", "serif")
    assert [(font.path == chinese_font(), text) for font, text in runs] == [(False, "Q "), (True, "数独")]


def test_the_italic_borrows_cyrillic_from_the_roman():
    ((font, _),) = fonts_of().runs("Судоку", "serif-italic")
    assert font.path.name == "SourceSerifPro-Regular.ttf"


def test_a_separate_accent_is_joined_to_its_letter():
    assert fonts_of().runs("Cafe\u0301", "sans") == fonts_of().runs("Café", "sans")


def test_every_unusable_font_is_refused_with_its_cause(tmp_path):
    whole = (OURS / "SourceSansPro-Light.ttf").read_bytes()
    damaged = {"empty.ttf": b"", "page.ttf": b"<html>" * 99, "cut.ttf": whole[: len(whole) * 9 // 10]}
    for name, data in damaged.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError) as refusal:
        Fonts([OURS / "SourceSansPro-Light.otf", *(tmp_path / name for name in damaged)])
    postscript, *others = refusal.value.problems
    assert "CFF" in postscript.cause
    assert [(problem.key[-1], "damaged" in problem.cause) for problem in others] == [
        (1, True),
        (2, True),
        (3, True),
    ]

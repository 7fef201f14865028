from pathlib import Path

import font_source_sans_pro
import pytest

from bookgen.errors import InputError
from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import Face
from tests.support.pages import chinese_font, fonts_of

OURS = Path(font_source_sans_pro.font_directory)


def font_names(fonts, text, style="serif", face=Face.BODY):
    return [cluster.font.postscript_name for cluster in fonts.shape(text, face, style).clusters]


def test_missing_characters_are_named_once_and_invisible_ones_not_at_all():
    assert fonts_of().missing("Łукασ 数数\u00ad\u200d\ufe0f\t\n\u202f") == "数"


def test_a_fallback_is_used_only_for_what_our_fonts_lack():
    names = font_names(fonts_of(chinese_font()), "Q 数独")
    assert [name.startswith("Source") for name in names] == [True, True, False, False]


def test_the_italic_borrows_cyrillic_from_the_roman():
    assert set(font_names(fonts_of(), "Судоку", "serif-italic")) == {"SourceSerifPro-Regular"}


def test_a_separate_accent_is_joined_to_its_letter():
    apart, joined = (fonts_of().shape(text, Face.BODY, "sans") for text in ("e\u0301", "é"))
    assert apart.clusters[0].parts == joined.clusters[0].parts


def test_every_unusable_font_is_refused_with_its_cause(tmp_path):
    whole = (OURS / "SourceSansPro-Light.ttf").read_bytes()
    damaged = {"empty.ttf": b"", "page.ttf": b"<html>" * 99, "cut.ttf": whole[: len(whole) * 9 // 10]}
    for name, data in damaged.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(InputError) as refusal:
        Fonts([OURS / "SourceSansPro-Light.otf", *(tmp_path / name for name in damaged)])
    assert [(problem.key[-1], problem.cause.partition(",")[0]) for problem in refusal.value.problems] == [
        (index, f"{name} is damaged") for index, name in enumerate(damaged, 1)
    ]

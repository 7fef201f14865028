import io
from pathlib import Path

import font_source_sans_pro
import pytest
from fontTools.ttLib import TTCollection, TTFont
from pydantic import ValidationError

from bookgen.errors import InputError
from bookgen.graphics.fonts import Fonts
from bookgen.graphics.marks import Face
from bookgen.spec.reading.messages import problems_in
from tests.support.pages import chinese_font, fonts_of, installed_font, plan_of, problems_of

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


@pytest.mark.parametrize(
    ("choice", "key", "cause"),
    [
        (["a.ttf", "b.ttf"], (), "this takes one font, not a list"),
        ({"file": ["a.ttf"]}, ("file",), "this must be the path of one file"),
    ],
)
def test_a_list_is_not_a_font(choice, key, cause):
    with pytest.raises(ValidationError) as refusal:
        plan_of(style={"text_font": choice})
    (problem,) = problems_in(refusal.value)
    assert (problem.key, problem.cause) == (("style", "text_font", *key), cause)


def refused(tmp_path, change):
    font = TTFont(OURS / "SourceSansPro-Light.ttf", recalcBBoxes=False)
    change(font)
    font.save(tmp_path / "Brand.ttf")
    (problem,) = problems_of(style={"digit_font": tmp_path / "Brand.ttf"})
    assert problem.key == ("style", "digit_font")
    return problem.cause


@pytest.mark.parametrize("bits", [0x2, 0x100, 0x200])
def test_a_licence_that_forbids_embedding_is_kept(tmp_path, bits):
    cause = refused(tmp_path, lambda font: setattr(font["OS/2"], "fsType", bits))
    assert cause == "the licence of Brand.ttf forbids embedding it"


def test_a_digit_font_needs_digits(tmp_path):
    cause = refused(tmp_path, lambda font: [table.cmap.pop(ord("7"), 0) for table in font["cmap"].tables])
    assert cause == "Source Sans Pro lacks digits"


@pytest.mark.parametrize("table", ["glyf", "cmap", "GPOS", "head"])
def test_damage_inside_a_table_is_found(tmp_path, table):
    data = bytearray((OURS / "SourceSansPro-Light.ttf").read_bytes())
    entry = TTFont(io.BytesIO(data)).reader.tables[table]
    data[entry.offset : entry.offset + 40] = bytes(40)
    (tmp_path / "Brand.ttf").write_bytes(data)
    (problem,) = problems_of(style={"heading_font": tmp_path / "Brand.ttf"})
    assert problem.cause.startswith("Brand.ttf is damaged")


def test_a_script_is_refused_if_its_font_cannot_join_it(tmp_path):
    font = TTFont(installed_font("NotoSansDevanagari-Regular.ttf"))
    del font["GSUB"]
    font.save(tmp_path / "Plain.ttf")
    (problem,) = problems_of(title="हिन्दी", style={"fonts": [tmp_path / "Plain.ttf"]})
    assert (problem.key, "rules that join" in problem.cause) == (("title",), True)


def weights(style, text, *faces):
    return [style.shape(text, face).clusters[0].font.weight for face in faces]


def test_a_variable_font_gives_true_weights_even_as_a_fallback():
    inter = installed_font("Inter-roman.var.ttf")
    own = {"heading_font": {"file": inter, "weight": 850}, "text_font": inter, "digit_font": inter}
    faces = (Face.HEADING, Face.BODY, Face.STRONG, Face.SOLVED, Face.GIVEN)
    assert weights(plan_of(style=own).style, "1", *faces) == [850, 400, 700, 400, 700]
    assert weights(plan_of(style={"fonts": [inter], "theme": "modern"}).style, "Ⓐ", *faces[:2]) == [700, 400]


def test_a_bold_comes_from_its_own_file_or_from_the_collection(tmp_path):
    files = [OURS / f"SourceSansPro-{name}.ttf" for name in ("BlackIt", "Light", "Black")]
    collection = TTCollection()
    collection.fonts = [TTFont(file, recalcBBoxes=False) for file in files]
    collection.save(tmp_path / "Family.ttc")
    for choice in ({"file": files[1], "bold": files[2]}, {"file": tmp_path / "Family.ttc", "index": 1}):
        style = plan_of(style={"digit_font": choice}).style
        names = [
            style.shape("1", face).clusters[0].font.postscript_name for face in (Face.SOLVED, Face.GIVEN)
        ]
        assert names == ["SourceSansPro-Light", "SourceSansPro-Black"]
    (problem,) = problems_of(style={"text_font": {"file": tmp_path / "Family.ttc", "index": 3}})
    assert problem.cause == "Family.ttc has no font 3"

import functools
import io
import itertools

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image
from pydantic import TypeAdapter, ValidationError

from bookgen.errors import InputError
from bookgen.layout.cover.palette import Palette, contrast
from bookgen.layout.themes import THEMES
from bookgen.pipeline.files.cover import check_cover
from bookgen.spec.blocks.cover import Cover, CoverOption
from tests.support.pages import chinese_font, opened, pdf_bytes, plan_of, samples

KDP = {"printer": "kdp", "trim": "6x9in"}
LONG = "An Extraordinarily Long Title for a Book of Sudoku That Goes On and On, Volume Twelve"


def cover_of(count=300, **keys):
    sections = [{"difficulty": "easy", "count": count}]
    keys = {"print": KDP, "front_matter": ["title"], "sections": sections, "cover": True, **keys}
    plan = plan_of(**keys)
    return check_cover(plan.spec, plan)


@functools.lru_cache(maxsize=1)
def pdf_of(cover):
    puzzles = [samples(section, 1) * 5 for section in cover.context.plan.spec.sections]
    return pdf_bytes([cover.draw(puzzles)], cover.context.style)


def page_of(cover):
    return opened(pdf_of(cover)).pages[0]


def picture_of(cover):
    return pypdfium2.PdfDocument(pdf_of(cover))[0].render().to_pil()


def front_text(cover):
    return "".join(
        each["text"] for each in page_of(cover).chars if each["x0"] > (cover.width + cover.spine) / 2
    )


def refusal(**keys):
    with pytest.raises(InputError) as error:
        cover_of(**keys)
    return error.value.problems[0]


@pytest.mark.parametrize(
    ("typed", "cover"),
    [
        ("true", Cover()),
        ({}, Cover()),
        ("No", None),
        ({"color": "1D3557"}, Cover(color="#1d3557")),
        ({"color": "Dark Red"}, Cover(color="#8b0000")),
        ({"color": "#abc"}, Cover(color="#aabbcc")),
    ],
)
def test_spellings(typed, cover):
    assert TypeAdapter(CoverOption).validate_python(typed) == cover


@pytest.mark.parametrize(
    "typed", ["maybe", {"color": "#12345"}, {"color": "#11223344"}, {"color": "rgb(999,0,0)"}]
)
def test_bad_options(typed):
    with pytest.raises(ValidationError):
        TypeAdapter(CoverOption).validate_python(typed)


@pytest.mark.parametrize(
    ("printing", "spine"),
    [
        (KDP, lambda pages: pages * 0.002252),
        ({**KDP, "paper": "cream"}, lambda pages: pages * 0.0025),
        ({**KDP, "printer": "lulu"}, lambda pages: pages / 444 + 0.06),
        ({**KDP, "printer": "ingramspark", "spine": "0.4in"}, lambda _: 0.4),
    ],
)
def test_size(printing, spine):
    cover = cover_of(print=printing)
    page = page_of(cover)
    assert (page.width / 72, page.height / 72) == pytest.approx(
        (12.25 + spine(cover.context.plan.pages), 9.25), abs=1e-4
    )


def test_the_front_has_the_title_and_a_puzzle_from_the_book():
    cover = cover_of(title="Q&A <ages 6-8>", author="Łukasz")
    (puzzle,) = samples(cover.context.plan.spec.sections[0], 1)
    text = front_text(cover).replace(" ", "")
    assert all(
        part in text for part in ("Q&A<ages6-8>", "Łukasz", "300puzzles", puzzle.givens.replace(".", ""))
    )


@pytest.mark.parametrize(("count", "lettered"), [(60, False), (300, True)])
def test_spine_text_only_where_it_is_allowed(count, lettered):
    cover = cover_of(count)
    sideways = "".join(each["text"] for each in page_of(cover).chars if not each["upright"])
    assert (cover.spine_text, sideways) == (lettered, "Sunday Sudoku" * lettered)


@pytest.mark.parametrize("theme", THEMES)
def test_the_barcode_area_is_clear_under_the_longest_blurb(theme):
    problem = refusal(style={"theme": theme}, cover={"blurb": "word " * 2000})
    assert problem.key == ("cover", "blurb")
    fitting = int(problem.fix.split()[-2].replace(",", ""))
    cover = cover_of(style={"theme": theme}, publisher=LONG, cover={"blurb": "word " * (fitting // 5)})
    right, bottom = 9 + 432 - 18, 9 + 648 - 18
    assert picture_of(cover).crop((right - 144, bottom - 87, right, bottom)).getcolors() == [
        (144 * 87, (255,) * 3)
    ]


@settings(max_examples=12)
@given(
    theme=st.sampled_from(sorted(THEMES)),
    trim=st.sampled_from(["5x8in", "6x9in", "8.25x6in", "8.5x8.5in", "8.5x11in"]),
    title=st.sampled_from(["Go", "Sudoku", "The Big Sudoku Book", "Donaudampfschifffahrtsrätsel", LONG]),
    subtitle=st.sampled_from([None, "Easy", LONG]),
    author=st.sampled_from([None, "Łukasz Żółć"]),
    large_print=st.booleans(),
)
def test_lettering_keeps_to_its_panel_and_never_overlaps(theme, trim, title, subtitle, author, large_print):
    style = {"theme": theme, "large_print": large_print}
    cover = cover_of(
        150, title=title, subtitle=subtitle, author=author, style=style, print={**KDP, "trim": trim}
    )
    page = page_of(cover)
    inked = []
    for each in filter(lambda each: each["upright"] and each["text"].strip(), page.chars):
        baseline = page.height - each["matrix"][5]
        kerning = 0.08 * each["size"]
        inked.append((each["x0"] + kerning, baseline - 0.7 * each["size"], each["x1"] - kerning, baseline))
        assert each["size"] >= 7
        assert 27 <= each["top"] < each["bottom"] <= page.height - 27
        assert cover.spine / 2 + 18 <= abs(each["x0"] - page.width / 2) <= page.width / 2 - 27
    for one, other in itertools.combinations(inked, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_a_chinese_title_keeps_the_word_sudoku_whole():
    cover = cover_of(title="每日数独挑战", language="zh", style={"fonts": [str(chinese_font())]})
    characters = page_of(cover).chars
    largest = max(each["size"] for each in characters if each["upright"])
    assert "".join(each["text"] for each in characters if each["size"] == largest) == "数独"


@pytest.mark.parametrize(("kind", "trim"), [("freecell", "letter"), ("freecell", "a5"), ("match3", "a5")])
def test_a_book_without_sudoku(kind, trim):
    cover = cover_of(
        title="Games", front_matter=[], print={"trim": trim}, sections=[{"kind": kind, "count": 2}]
    )
    assert len(page_of(cover).curves) > 9
    assert "Sudoku" not in page_of(cover).extract_text()


def test_contrast_is_the_guidelines_ratio():
    assert (contrast("#000000", "#ffffff"), contrast("#777777", "#ffffff")) == pytest.approx(
        (21, 4.48), abs=0.01
    )


@settings(max_examples=150)
@given(
    st.binary(min_size=3, max_size=3),
    st.none() | st.binary(min_size=3, max_size=3),
    st.sampled_from(sorted(THEMES)),
)
def test_type_is_legible_on_any_colour(ground, accent, theme):
    palette = Palette.of(f"#{ground.hex()}", accent and f"#{accent.hex()}", THEMES[theme].cover.accents)
    assert contrast(palette.on_accent.rgb, palette.accent.rgb) >= 4.5
    assert contrast(palette.wash.rgb, "#000000") >= 7
    for under in (palette.ground, palette.pattern):
        assert contrast(palette.ink.rgb, under.rgb) >= 4.5
        assert contrast(palette.highlight.rgb, under.rgb) >= 3


def saved(tmp_path, image, name="art.png", **options):
    image.save(tmp_path / name, **options)
    return {"image": str(tmp_path / name), "lettering": False, "color": "#008000"}


def test_a_picture_is_refused_just_under_300_dpi(tmp_path):
    problem = refusal(cover=saved(tmp_path, Image.new("L", (1799, 2700))))
    assert (problem.key, "299 dpi" in problem.cause) == (("cover", "image"), True)
    assert "1800 x 2700" in problem.fix


@pytest.mark.parametrize(
    ("size", "lettering"), [((1800, 2700), False), ((1900, 2900), False), ((1800, 2400), True)]
)
def test_a_picture_runs_into_the_bleed_at_300_dpi_or_more(tmp_path, size, lettering):
    cover = cover_of(cover={**saved(tmp_path, Image.new("RGB", size, "blue")), "lettering": lettering})
    (image,) = page_of(cover).images
    assert image["srcsize"][0] / image["width"] * 72 >= 299.99
    assert picture_of(cover).getpixel((int(cover.width) - 1, 664)) == pytest.approx((0, 0, 255), abs=3)
    assert ("Sudoku" in front_text(cover)) == lettering


def test_a_photograph_stored_on_its_side_is_set_upright(tmp_path):
    photograph, exif = Image.new("RGB", (2700, 1800), "blue"), Image.Exif()
    photograph.paste("red", (0, 0, 900, 1800))
    exif[ExifTags.Base.Orientation] = 6
    picture = picture_of(cover_of(cover=saved(tmp_path, photograph, "art.jpg", exif=exif)))
    assert picture.getpixel((800, 50)) == pytest.approx((255, 0, 0), abs=4)


@pytest.mark.parametrize(
    ("mode", "ink", "shown"), [("RGBA", (255, 0, 0, 0), (0, 128, 0)), ("I;16", 32896, (128,) * 3)]
)
def test_transparent_and_deep_pictures(tmp_path, mode, ink, shown):
    cover = cover_of(cover=saved(tmp_path, Image.new(mode, (1800, 2700), ink)))
    assert picture_of(cover).getpixel((700, 300)) == pytest.approx(shown, abs=3)


def test_a_damaged_picture(tmp_path):
    file = io.BytesIO()
    Image.new("L", (1800, 2700)).save(file, "JPEG")
    (tmp_path / "art.jpg").write_bytes(file.getvalue()[:5000])
    assert "damaged" in refusal(cover={"image": str(tmp_path / "art.jpg")}).cause

import pypdfium2
import pytest
from PIL import Image

from bookgen.graphics.marks import CellRows, Picture, Text
from bookgen.layout.cover.cards import back_samples, front_cards, front_samples
from bookgen.layout.cover.palette import contrast
from bookgen.layout.page.page import Box
from bookgen.layout.themes import THEMES
from bookgen.spec.blocks.cover import Cover
from tests.layout.test_cover import LONG, cover_of, picture_of, refusal
from tests.support.books import make_book
from tests.support.pages import flattened, pdf_bytes, samples

SERIES = {"name": "Coffee Break", "volume": 3}
SMALL = {"trim": "4x6in"}


def drawn(cover):
    return cover.draw([samples(section, 1) * 5 for section in cover.context.plan.spec.sections])


def marks_on(cover, panel, kind=Text):
    box = getattr(cover.context.panels, panel)
    found = flattened(drawn(cover))
    return [mark for mark, x, _ in found if isinstance(mark, kind) and box.x <= x + mark.x < box.right]


def texts_on(cover, panel):
    return [mark.text for mark in marks_on(cover, panel)]


def spine_of(cover):
    return [mark.text for mark in cover.spine_lettering.figure.marks if isinstance(mark, Text)]


@pytest.mark.parametrize(
    ("title", "kind", "largest"),
    [
        ("Coffee Break Sudoku: Volume 3", "sudoku", "Sudoku"),
        ("A Sudoku a Day", "sudoku", "A Sudoku"),
        ("The FreeCell Book", "freecell", "FreeCell"),
        ("Beyond Sudoku", "freecell", "Beyond"),
    ],
)
def test_the_books_own_kind_is_the_largest_word(title, kind, largest):
    cover = cover_of(title=title, print={}, sections=[{"kind": kind, "count": 2}])
    assert max(marks_on(cover, "front"), key=lambda mark: mark.size).text == largest


@pytest.mark.parametrize("theme", THEMES)
def test_the_count_and_the_volume_are_said_once(theme):
    keys = {
        "title": "Sudoku: Book 3",
        "subtitle": "{count} grids",
        "series": SERIES,
        "style": {"theme": theme},
    }
    texts = texts_on(cover_of(**keys), "front")
    assert sorted(texts) == ["3", "300 grids", "Book", "Coffee Break", "Easy", "Sudoku"]


@pytest.mark.parametrize(
    "keys",
    [
        {"title": f"{LONG[:-15] * 3}: Volume 3"},
        {"title": f"Sudoku: {LONG[:-15] * 3}, Volume 3", "author": "Ann Example"},
        {"title": LONG[:-15] * 4, "series": SERIES},
    ],
)
def test_no_title_takes_the_volumes_place_on_the_spine(keys):
    cover = cover_of(**keys)
    title, *_, volume = (mark for mark in cover.spine_lettering.figure.marks if isinstance(mark, Text))
    width = cover.context.style.text_width
    assert "Volume 3" in spine_of(cover)
    assert title.text[:6] == keys["title"][:6]
    assert width(title.text, title.face, title.size) < volume.x - width(volume.text, volume.face, volume.size)


@pytest.mark.parametrize("theme", THEMES)
def test_a_mixed_book_shows_each_kind(theme):
    sections = [
        {"difficulty": "easy", "count": 60},
        {"kind": "freecell", "count": 2},
        {"kind": "match3", "count": 2},
    ]
    texts = texts_on(cover_of(title="Puzzles", sections=sections, style={"theme": theme}), "front")
    assert {"Sudoku", "FreeCell", "Match Three"} <= {*texts}


@pytest.mark.parametrize("title", ["Sudoku", "Large Print Sudoku"])
def test_large_print_is_said_once_and_can_be_read_in_a_thumbnail(title):
    cover = cover_of(100, title=title, style={"large_print": True})
    (said,) = (mark for mark in marks_on(cover, "front") if "Large Print" in mark.text)
    assert said.size * 150 / cover.height > 9


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("trim", ["5x8in", "8.25x6in"])
def test_a_back_with_no_blurb_is_filled_with_puzzles(theme, trim):
    cover = cover_of(style={"theme": theme}, print={"printer": "kdp", "trim": trim})
    grids = marks_on(cover, "back", CellRows)
    back = cover.context.panels.back
    assert sum((9 * grid.cell) ** 2 for grid in grids) > 0.1 * back.width * back.height


@pytest.mark.parametrize(
    ("key", "colours"),
    [("wrap", ("black", "white")), ("background", ("white", "blue")), ("background", ("red", "#ffe14d"))],
)
def test_type_is_legible_on_any_art(tmp_path, key, colours):
    art = Image.new("RGB", (2500 if key == "wrap" else 1200, 1800), colours[0])
    for top in range(0, 1800, 180):
        art.paste(colours[1], (0, top, art.width, top + 60))
    art.save(tmp_path / "art.bmp")
    cover = cover_of(8, author="Ann Example", print=SMALL, cover={key: str(tmp_path / "art.bmp")})
    figure = drawn(cover)
    bare = type(figure)(
        figure.width, figure.height, [mark for mark in figure.marks if isinstance(mark, Picture)]
    )
    ground = pypdfium2.PdfDocument(pdf_bytes([bare], cover.context.style))[0].render().to_pil()
    lettering = [
        each for each in flattened(figure) if isinstance(each[0], Text) and "puzzles" not in each[0].text
    ]
    assert len(lettering) > 3
    for text, x, y in lettering:
        if key == "wrap" or x > cover.width / 2:
            for rise in range(int(0.7 * text.size)):
                under = "#" + bytes(ground.getpixel((x + text.x, y + text.y - rise))).hex()
                assert contrast(text.ink.rgb, under) >= (3 if text.size > 18 else 4.5)


@pytest.mark.parametrize(("focus", "kept"), [("Top-Left", 0), ("85%, 50%", 2)])
def test_the_crop_keeps_the_focus(tmp_path, focus, kept):
    art = Image.new("RGB", (3, 1))
    art.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255)])
    art.resize((3600, 1800), Image.Resampling.NEAREST).save(tmp_path / "art.bmp")
    options = {"background": str(tmp_path / "art.bmp"), "focus": focus, "lettering": False}
    cover = cover_of(8, print=SMALL, cover=options)
    assert picture_of(cover).getpixel((0.75 * cover.width, 200))[kept] > 250


@pytest.mark.parametrize("options", [{"focus": "up"}, {"focus": "left right"}, {"image": "a", "wrap": "b"}])
def test_bad_art_options(options):
    with pytest.raises(ValueError, match="picture"):
        Cover.model_validate(options)


def test_finished_art_must_be_the_shape_of_the_sheet(tmp_path):
    options = {"wrap": str(tmp_path / "wrap.bmp"), "lettering": False}
    Image.new("L", (2700, 1875)).save(options["wrap"])
    assert "(2478 x 1875 pixels)" in refusal(count=2, print=SMALL, cover=options).fix
    Image.new("L", (2478, 1875)).save(options["wrap"])
    cover = cover_of(2, print=SMALL, cover=options)
    assert picture_of(cover).convert("L").crop((0, 0, 594, 450)).getextrema() == (0, 0)


def test_a_listing_has_the_trimmed_covers_and_sample_pages(tmp_path):
    text = "title: A\nprint: {trim: 6x9in}\nsections: [{count: 2}]\ncover: {color: navy}\nexports: listing"
    folder = make_book(tmp_path, text) / "listing"
    pictures = {path.name: Image.open(path) for path in sorted(folder.iterdir())}
    assert {(each.format, each.size) for each in pictures.values()} == {("JPEG", (1707, 2560))}
    corners = {name[:4]: each.getpixel((2, 2)) for name, each in pictures.items()}
    assert corners["fron"] == corners["back"] == pytest.approx((0, 0, 128), abs=3)
    assert (corners["page"], len(pictures)) == ((255, 255, 255), 5)


def test_one_solution_is_promised_once_and_only_of_the_kinds_that_have_one():
    sections = [{"kind": kind, "count": 2} for kind in ("sudoku", "kakuro", "klondike")]
    back = " ".join(texts_on(cover_of(print={}, sections=sections), "back"))
    assert back.count("one solution") == 1
    assert "Every Sudoku and Kakuro has exactly one solution" in back


def test_the_kind_that_fills_the_most_pages_is_shown_first():
    sections = [{"count": 12, "per_page": 6}, {"kind": "wordsearch", "count": 4, "per_page": 1}]
    assert list(cover_of(print={}, sections=sections).context.featured) == [1, 0]


def test_a_back_with_no_room_for_every_promise_keeps_what_the_book_includes():
    sections = [{"kind": kind, "count": 1} for kind in ("sudoku", "wordsearch", "maze", "fill-in", "kakuro")]
    keys = {"style": {"large_print": True}, "hints": True, "language": "de", "series": SERIES}
    cover = cover_of(print={"trim": "letter"}, subtitle="Rätsel", sections=sections, **keys)
    texts = [mark.text for mark, _, _ in flattened(cover.back.lettering[0].figure) if isinstance(mark, Text)]
    assert any("Lösungen" in text for text in texts)


def test_a_small_front_shows_each_of_three_kinds():
    sections = [{"kind": kind, "count": 20} for kind in ("calcudoku", "futoshiki", "kakuro")]
    cover = cover_of(
        title="Logic Break", subtitle="Number puzzles", print={"trim": "6x9in"}, sections=sections
    )
    assert {"Calcudoku", "Futoshiki", "Kakuro"} <= set(texts_on(cover, "front"))


def test_short_words_above_and_below_the_main_one_have_one_size():
    cover = cover_of(title="The Big Sudoku Book", subtitle="Five levels", print={"trim": "letter"})
    sizes = {mark.text: mark.size for mark in marks_on(cover, "front")}
    assert sizes["The Big"] == sizes["Book"]


def test_the_front_has_three_large_cards_sooner_than_a_strip_of_small_ones():
    kinds = ("sudoku", "wordsearch", "maze", "futoshiki")
    context = cover_of(print={}, sections=[{"kind": kind, "count": 1} for kind in kinds]).context
    puzzles = [samples(section, 1) for section in context.plan.spec.sections]
    assert len(front_cards(context, front_samples(context), puzzles, Box(0, 0, 520, 250))) == 3


def test_three_samples_of_five_levels_are_the_first_the_middle_and_the_last():
    levels = ("beginner", "easy", "medium", "hard", "expert")
    context = cover_of(print={}, sections=[{"difficulty": level, "count": 4} for level in levels]).context
    assert sorted(sample.section for sample in back_samples(context, front_samples(context))[:3]) == [0, 2, 4]


def test_the_back_names_the_kinds_in_the_order_of_the_book():
    cover = cover_of(print={}, sections=[{"kind": "futoshiki", "count": 1}, {"kind": "sudoku", "count": 20}])
    assert "Every Futoshiki and Sudoku has" in " ".join(texts_on(cover, "back"))

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

import bookgen
from bookgen.errors import InputError
from bookgen.layout.cover.palette import contrast
from bookgen.layout.page.volume import book_volume
from bookgen.pipeline.checking import check
from bookgen.pipeline.summary import summarise
from bookgen.spec.reading.loading import load_spec
from bookgen.spec.resolving import id_of
from bookgen.verification import verify_book
from tests.support.books import make_book, write_spec
from tests.support.pages import kinds_of, opened, pdf_bytes, plan_of, spec_of, texts_on, volume_of

# A small page needs few pixels.
HOME = {"trim": "4x6in"}
LINK = "https://example.com/review?id=B0é&x=1"
FEW = [{"difficulty": "easy", "count": 30, "per_page": 1}]


def saved(path, size=(1200, 1800), colour="red", hollow=None):
    image = Image.new("RGB", size, colour)
    if hollow:
        image.paste("white", hollow)
    image.save(path, resolution=300, compress_level=1)
    return str(path)


def pdf_of(plan, *pages):
    volume = volume_of(plan)
    return pdf_bytes([volume.page(page) for page in pages], plan.style)


def picture_of(plan, page, scale=1):
    return pypdfium2.PdfDocument(pdf_of(plan, page))[0].render(scale).to_pil()


def test_matter_stands_in_the_order_that_was_typed():
    plan = plan_of(
        front_matter=["title", "Belongs To", {"title": "Welcome", "text": "All {count} are new."}, "rules"],
        back_matter=["notes", "notes", "copyright"],
    )
    kinds = list(dict.fromkeys(kinds_of(plan)))
    assert kinds[:4] == ["title", "belongs-to", "own", "rules"]
    assert kinds[4:] == ["puzzles", "techniques", "answers", "notes", "copyright"]
    assert kinds_of(plan).count("notes") == 2
    assert {"Welcome", "All 8 are new."} <= {*texts_on(volume_of(plan), 3)}
    assert ("Welcome", 3, "") in plan.layout.book.entries


@pytest.mark.parametrize("link", [LINK, "https://example.com/" + "a1" * 140])
def test_a_qr_code_is_vector_and_scans(link):
    plan = plan_of(print=HOME, back_matter=[{"title": "Enjoyed it?", "qr": link}])
    assert [code.text for code in zxingcpp.read_barcodes(picture_of(plan, plan.pages, 2))] == [link]
    assert not opened(pdf_of(plan, plan.pages)).pages[0].images


@pytest.mark.parametrize(("color", "space"), [(False, "DeviceGray"), (True, "DeviceRGB")])
def test_pictures_keep_their_shape_and_300_dpi_and_are_grey_in_a_black_book(tmp_path, color, space):
    art = saved(tmp_path / "art.png", (600, 400))
    plan = plan_of(style={"color": color}, logo=art, back_matter=[{"text": "Me", "image": art}])
    for page in opened(pdf_of(plan, 1, plan.pages)).pages:
        (image,) = page.images
        assert space in str(image["colorspace"])
        assert image["width"] / image["height"] == pytest.approx(1.5, abs=0.01)
        assert image["srcsize"][0] / image["width"] * 72 >= 299.9


@pytest.mark.parametrize(
    ("printing", "size"),
    [
        ({"printer": "kdp", "trim": "4x6in"}, (4.125, 6.25)),
        ({"printer": "lulu", "trim": "4.25x6.875in"}, (4.5, 7.125)),
    ],
)
def test_a_border_that_runs_to_the_edge_gives_every_page_the_printers_bleed(tmp_path, printing, size):
    border = saved(tmp_path / "border.jpg", (1300, 2070), "blue", (150, 250, 1150, 1900))
    plan = plan_of(print=printing, style={"border": border, "color": True}, sections=FEW)
    assert summarise(plan, []).with_bleed == size
    first = kinds_of(plan).index("puzzles") + 1
    for number in (first, first + 1):
        picture, page = picture_of(plan, number), opened(pdf_of(plan, number)).pages[0]
        assert (page.width / 72, page.height / 72) == pytest.approx(size)
        for corner in ((0, 0), (picture.width - 2, picture.height - 2)):
            assert picture.getpixel(corner) == pytest.approx((0, 0, 255), abs=4)
        for each in page.chars:
            assert picture.getpixel((each["x0"] - 4, each["top"] - 4)) != pytest.approx((0, 0, 255), abs=60)


def test_at_home_a_border_stays_where_the_printer_can_reach(tmp_path):
    plan = plan_of(print=HOME, style={"border": saved(tmp_path / "border.jpg")})
    page = opened(pdf_of(plan, 1)).pages[0]
    (image,) = page.images
    assert (page.width, page.height) == (288, 432)
    assert min(image["x0"], image["top"], 288 - image["x1"], 432 - image["bottom"]) >= 18
    assert min(picture_of(plan, 1).getpixel((54, 216))) > 250


def test_every_page_of_a_pdf_is_printed_where_it_was_drawn(tmp_path):
    pages = [Image.new("L", (1200, 1800), 255) for _ in range(2)]
    pages[0].paste(0, (300, 300, 600, 600))
    pages[1].paste(0, (600, 900, 900, 1200))
    pages[0].save(tmp_path / "advert.pdf", resolution=300, save_all=True, append_images=pages[1:])
    printing = {"printer": "kdp", "trim": "4x6in"}
    plan = plan_of(print=printing, sections=FEW, back_matter=[{"page": str(tmp_path / "advert.pdf")}])
    first = kinds_of(plan).index("own") + 1
    for page, inked in ((first, (72, 72, 144, 144)), (first + 1, (144, 216, 216, 288))):
        picture = picture_of(plan, page).convert("L")
        assert picture.size == (288, 432)
        assert picture.point(lambda level: level < 128).getbbox() == pytest.approx(inked, abs=1)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("- {image: lost.png}", "there is no file"),
        ("- {image: cut.png}", "damaged"),
        ("- {page: cut.pdf}", "damaged"),
        ("- {image: small.png}", "at least 450 x 450 pixels"),
        ("- {page: small.png}", "dpi"),
        ("- {page: strip.png}", "is a strip"),
        ("- {page: coarse.pdf}", "has 612 x 792 pixels"),
        (f"- {{text: {'word ' * 3000}}}", "cut it to about"),
        (f"- {{qr: 'https://example.com/{'x' * 300}'}}", "too long for a legible QR code"),
        ("- {page: small.png, text: Hello}", "no room for `text`"),
        ("- {titel: Hello}", "did you mean title?"),
        ("- note", "did you mean notes?"),
        ("- also-in-series", "in no series"),
    ],
    ids=lambda text: text[:24],
)
def test_check_refuses_by_line(tmp_path, typed, told):
    saved(tmp_path / "small.png", (100, 100))
    saved(tmp_path / "strip.png", (2000, 2))
    Image.new("L", (612, 792)).save(tmp_path / "coarse.pdf")
    (tmp_path / "cut.png").write_bytes((tmp_path / "small.png").read_bytes()[:80])
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4\n")
    path = write_spec(tmp_path, f"title: A\nsections: [{{count: 2}}]\nback_matter:\n- notes\n{typed}\n")
    with pytest.raises(InputError) as refusal:
        check(load_spec(path))
    assert "book.yaml:5" in str(refusal.value)
    assert told in str(refusal.value)


@pytest.mark.parametrize(("accent", "kept"), [("#b3001b", True), ("#ffe14d", False)])
def test_an_accent_is_darkened_only_if_it_would_be_illegible(accent, kept):
    plan = plan_of(style={"accent": accent, "color": True})
    title = next(each for each in opened(pdf_of(plan, 1)).pages[0].chars)
    ink = "#" + bytes(round(255 * share) for share in title["non_stroking_color"]).hex()
    assert (ink == accent, contrast(ink, "#ffffff") >= 3) == (kept, True)


@pytest.mark.parametrize(
    ("title", "printed", "folder"),
    [("{series}: Book {volume}", "Tea Time: Book 3", "tea-time-book-3"), ("Sudoku", "Sudoku", "sudoku-3")],
)
def test_each_volume_has_its_own_folder(title, printed, folder):
    spec = spec_of(title=title, series={"name": "Tea Time", "volume": 3})
    assert (spec.title, id_of(spec)) == (printed, folder)


def volume_spec(number, name="Tea Time"):
    return (
        f"title: Round {number}\nseries: {{name: {name}, volume: {number}}}\nfront_matter: [title]\n"
        "sections: [{difficulty: easy, count: 1}]\nback_matter: [also-in-series]\n"
    )


def last_page(book):
    return opened((book / "book.pdf").read_bytes()).pages[-1].extract_text()


def test_also_in_series_lists_the_others_and_a_reprint_the_same_ones(tmp_path):
    first = make_book(tmp_path, volume_spec(10), "10.yaml")
    assert "Notes" in last_page(first)
    make_book(tmp_path, volume_spec(2, "TEA  time"), "2.yaml")
    make_book(tmp_path, volume_spec(4, "Another"), "4.yaml")
    third = make_book(tmp_path, volume_spec(3), "3.yaml")
    assert last_page(third).splitlines()[:-1] == [
        "Also in this series",
        "Round 2",
        "Round 10",
    ]
    again = bookgen.reprint(third / "edition.json", tmp_path / "elsewhere", workers=0)
    assert again.pdf.read_bytes() == (third / "book.pdf").read_bytes()


def test_a_long_series_keeps_to_one_page_and_to_the_nearest_volumes():
    others = [{"title": "Sudoku", "subtitle": "More", "volume": number} for number in range(1, 200)]
    plan = plan_of(series={"name": "A", "volume": 200, "others": others}, back_matter=["also-in-series"])
    _, *listed, more, _ = texts_on(book_volume(plan, ()), plan.pages)
    assert (listed[-1], more) == ("Sudoku · Volume 199", f"and {199 - len(listed)} more")


def test_a_book_with_art_verifies_and_reprints_once_its_files_are_gone(tmp_path):
    files = [
        saved(tmp_path / "border.jpg", hollow=(120, 120, 1080, 1680)),
        saved(tmp_path / "advert.pdf"),
        saved(tmp_path / "logo.png", (500, 500)),
    ]
    text = f"""
        title: "Art: Volume 2"
        series: {{name: Tea Time, volume: 2}}
        logo: logo.png
        print: {{printer: kdp, trim: 4x6in}}
        style: {{border: border.jpg}}
        sections: [{{size: 4, difficulty: easy, count: 12, per_page: 1}}]
        back_matter: [{{page: advert.pdf}}, {{title: Hello, image: logo.png, qr: "{LINK}"}}]
        cover: {{background: border.jpg}}
    """
    book = bookgen.build(write_spec(tmp_path, text), tmp_path / "output", workers=0)
    assert not list(verify_book(book.folder, book.edition))
    for file in files:
        (tmp_path / file).unlink()
    again = bookgen.reprint(book.folder / "edition.json", tmp_path / "elsewhere", workers=0)
    for name in ("book.pdf", "cover.pdf"):
        assert (again.folder / name).read_bytes() == (book.folder / name).read_bytes()

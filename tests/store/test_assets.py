import io
import random
from pathlib import Path

import pypdf
import pytest
from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from pypdf.annotations import Text
from pypdf.generic import NameObject, StreamObject
from reportlab.pdfgen.canvas import Canvas

import bookgen
from bookgen.fields import Asset, Model
from bookgen.layout.art.file import ALL, open_art
from bookgen.layout.art.fitting import stretched
from bookgen.layout.page.page import Box
from bookgen.render.metadata import without_metadata
from bookgen.store.assets import Assets
from tests.support.books import contents, write_spec

PLACE = Box(0, 0, 8, 8)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def printed(path):
    return stretched(open_art(path, ()), PLACE, ALL, color=True)


def photograph(path, mode="RGB", size=(60, 40), **options):
    """On its side, with a secret wherever its format has room for one."""
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "secret"
    text.add_text("Author", "secret")
    image = Image.frombytes("RGB", (60, 40), random.Random(1).randbytes(7200)).resize(size).convert(mode)
    image.save(path, exif=exif, comment=b"secret", xmp=b"<x>secret</x>", pnginfo=text, **options)
    path.write_bytes(path.read_bytes() + b"a phone's secret trailer")
    return path


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.jpg", "RGB", {"icc_profile": SRGB}),
        ("a.jpg", "RGB", {"progressive": True, "restart_marker_blocks": 1}),
        ("a.jpg", "CMYK", {}),
        ("a.mpo", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (9, 9))]}),
        ("a.png", "RGBA", {"icc_profile": SRGB}),
        ("a.png", "P", {"transparency": 3}),
        ("a.tif", "CMYK", {}),
        ("a.tif", "I", {}),
        ("a.tif", "RGB", {}),
        ("a.webp", "RGBA", {}),
        ("a.gif", "P", {"transparency": 3}),
    ],
)
def test_a_kept_picture_has_no_metadata_and_prints_the_same(tmp_path, name, mode, options):
    original = photograph(tmp_path / name, mode, **options)
    data, suffix = without_metadata(original)
    (kept := tmp_path / f"kept{suffix}").write_bytes(data)
    assert b"secret" not in data
    assert Image.open(io.BytesIO(data)).info.get("icc_profile") == options.get("icc_profile")
    assert printed(kept) == printed(original)
    assert without_metadata(kept) == (data, suffix)


@pytest.mark.parametrize("locked", [False, True])
def test_a_kept_pdf_has_no_metadata_and_prints_the_same(tmp_path, locked):
    original, kept = tmp_path / "a.pdf", tmp_path / "kept.pdf"
    canvas = Canvas(str(original), (4, 3))
    canvas.drawImage(str(photograph(tmp_path / "a.jpg")), 0, 0, 4, 3)
    canvas.setAuthor("secret")
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=original)
    jpeg = next(iter(writer.pages[0]["/Resources"]["/XObject"].values())).get_object()
    jpeg[NameObject("/Filter")] = NameObject("/DCTDecode")
    StreamObject.set_data(jpeg, (tmp_path / "a.jpg").read_bytes())
    writer.xmp_metadata = b"<x>secret</x>"
    writer.add_attachment("secret.txt", b"secret")
    writer.add_annotation(0, Text(rect=(0, 0, 1, 1), text="Proof", title_bar="secret"))
    if locked:
        writer.encrypt("", "owner")
    writer.write(original)
    data, suffix = without_metadata(original)
    kept.write_bytes(data)
    assert b"secret" not in data
    assert (pypdf.PdfReader(kept).is_encrypted, pypdf.PdfReader(kept).metadata) == (False, None)
    assert printed(kept) == printed(original)
    assert without_metadata(original) == (data, suffix)
    name = Assets(tmp_path).keep(original)
    assert Assets(tmp_path).keep(tmp_path / name) == name


def test_a_profile_for_other_colours_is_ignored(tmp_path):
    grey = SRGB[:16] + b"GRAY" + SRGB[20:]
    odd, plain = photograph(tmp_path / "odd.jpg", icc_profile=grey), photograph(tmp_path / "plain.jpg")
    assert printed(odd) == printed(plain)


def test_an_asset_is_found_wherever_it_stands():
    class Page(Model):
        image: Asset

    class Block(Model):
        pages: dict[str, tuple[Page | int, ...]]
        font: Asset | Page | None
        other: Path

    block = Block(pages={"a": (1, Page(image=Path("x")))}, font=Page(image=Path("y")), other=Path("z"))
    dump = block.model_dump(context={"keep": lambda path: f"assets/{path}"})
    assert dump == {
        "pages": {"a": (1, {"image": "assets/x"})},
        "font": {"image": "assets/y"},
        "other": Path("z"),
    }
    again = Block.model_validate(dump, context={"home": Path("home")})
    assert (again.font.image, again.other) == (Path("home/assets/y"), Path("z"))


def test_nothing_published_names_a_folder_or_a_photographer(tmp_path, caplog):
    client = tmp_path / "clients/secret"
    write_spec(client, next(bookgen.generate(1, "easy", seed=1)).givens, "mine.txt")
    photograph(client / "photo.jpg", size=(1800, 1800))
    text = "title: T\nprint: {trim: 5x8in}\ncover: {image: photo.jpg}\nsections: [{from: mine.txt}]"
    book = bookgen.build(write_spec(client, text), tmp_path / "www", workers=0).folder
    assert [path for path, data in contents(tmp_path / "www").items() if b"secret" in data] == []
    again = bookgen.reprint(book / "edition.json", tmp_path / "again", workers=0).folder
    assert (again / "cover.pdf").read_bytes() == (book / "cover.pdf").read_bytes()
    assert "first printed" not in caplog.text
    Image.new("RGB", (1800, 1800)).save(next(book.glob("assets/*")))
    bookgen.reprint(book / "edition.json", tmp_path / "again", workers=0)
    assert "cover.pdf is not as it was first printed" in caplog.text

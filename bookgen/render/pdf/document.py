"""Painted pages as a PDF file. The same pages always give the same bytes, and every font is embedded."""

import datetime
import io
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from bookgen.graphics.marks import Face, Figure, Picture
from bookgen.layout.page.page import Metadata, Page
from bookgen.layout.page.style import BookStyle
from bookgen.render.pdf.marks import PLACED, Painted, compressed, paint

if TYPE_CHECKING:
    from bookgen.render.pdf.canvas import BookCanvas

# A registered printing condition needs no embedded profile.
_SWOP = {
    "Type": "/OutputIntent",
    "S": "/GTS_PDFX",
    "OutputConditionIdentifier": "(CGATS TR 001)",
    "OutputCondition": "(SWOP)",
    "Info": "(SWOP, CGATS TR 001)",
    "RegistryName": "(http://www.color.org)",
}
_PDFX = {"GTS_PDFXVersion": "(PDF/X-1:2001)", "GTS_PDFXConformance": "(PDF/X-1a:2001)", "Trapped": "/False"}


class PdfX(NamedTuple):
    """What PDF/X-1a:2001 requires a file to say of itself. Such a file has only grey and CMYK."""

    title: str
    date: datetime.date


def write_pdf(
    file: BinaryIO, pages: Iterable[Page | Figure], style: BookStyle, about: Metadata | PdfX | None = None
) -> None:
    """Only a file with `Metadata` has links and bookmarks."""
    assemble(file, [paint(pages, style, isinstance(about, PdfX))], style, about)


def assemble(
    file: BinaryIO, batches: Iterable[Painted], style: BookStyle, about: Metadata | PdfX | None = None
) -> None:
    """The bytes do not depend on how the pages were divided into batches."""
    # Not loaded by `check`, nor by a worker that only paints.
    from bookgen.render.pdf.canvas import BookCanvas
    from bookgen.render.pdf.fonts import UsedFonts

    pdfx, on_screen = isinstance(about, PdfX), isinstance(about, Metadata)
    canvas, used = BookCanvas(file, (1, 3) if pdfx else (1, 4)), UsedFonts()
    # A key for each, as bookmarks that share a key share a title.
    keys = defaultdict(list)
    for index, bookmark in enumerate(about.bookmarks if isinstance(about, Metadata) else ()):
        keys[bookmark.page].append(str(index))

    def define(name: str, batch: Painted) -> None:
        if canvas.hasForm(name):
            return
        shared = batch.shared[name]
        if isinstance(shared, Picture):
            _add_picture(canvas, name, shared, pdfx)
            return
        canvas.beginForm(name, *shared.box)  # type: ignore[arg-type]
        for index, part in enumerate(PLACED.split(used.resolved(shared.content))):
            if index % 2:
                define(part, batch)
                canvas.doForm(part)
            else:
                canvas.addLiteral(part)
        canvas.endForm()

    for batch in batches:
        used.add(batch.glyphs)
        for sheet, trim, content, forms, links in batch.pages:
            for name in forms:
                define(name, batch)
            canvas.setPageSize(sheet[2:])
            for key in keys.get(canvas.getPageNumber(), ()):
                canvas.bookmarkPage(key)
            packed = content if isinstance(content, bytes) else compressed(used.resolved(content))
            canvas.show_compressed(sheet, trim, packed, forms, links if on_screen else ())
    stacks = (style.fonts.stack(face, style.font_style(face)) for face in Face)
    used.embed(canvas, {font.name: font for stack in stacks for font in stack})
    if about:
        _describe(canvas, about)
    canvas.save()


def _add_picture(canvas: "BookCanvas", name: str, picture: Picture, cmyk: bool) -> None:
    """As a form of one point square."""
    from PIL import Image
    from reportlab.lib.utils import ImageReader

    source: io.BytesIO | Image.Image = io.BytesIO(picture.jpeg)
    if cmyk and (image := Image.open(io.BytesIO(picture.jpeg))).mode != "L":
        from bookgen.render.pdf.inks import separated_picture

        # Not as a JPEG again, whose errors would take dark edges past the limit on ink.
        source = separated_picture(image, picture.width, picture.height)
    canvas.beginForm(name, 0, 0, 1, 1)
    canvas.drawImage(ImageReader(source), 0, 0, 1, 1)
    canvas.endForm()


def _describe(canvas: "BookCanvas", about: Metadata | PdfX) -> None:
    canvas.setTitle(about.title)
    canvas.setCreator("bookgen")
    canvas.setProducer("ReportLab")
    if isinstance(about, PdfX):
        date = f"(D:{about.date.isoformat().replace('-', '')}000000Z)"
        canvas.declare_pdfx({**_PDFX, "CreationDate": date, "ModDate": date}, _SWOP)
        return
    canvas.setAuthor(about.author or "")
    canvas.setSubject(about.subject or "")
    canvas.setCatalogEntry("Lang", about.language)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    for index, bookmark in enumerate(about.bookmarks):
        canvas.addOutlineEntry(bookmark.title, str(index))

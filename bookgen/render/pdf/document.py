"""Pages as a PDF file. The same pages always give the same bytes, and every font is embedded."""

import zlib
from collections.abc import Iterable
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from bookgen.graphics.marks import Figure
from bookgen.layout.page.page import Link, Metadata, Page
from bookgen.layout.page.style import BookStyle
from bookgen.render.fonts import our_font
from bookgen.render.pdf.marks import Painter

# ASCII85 would make every stream a quarter larger, slowly.
rl_config.useA85 = 0


def write_pdf(
    file: BinaryIO, pages: Iterable[Page | Figure], style: BookStyle, metadata: Metadata | None = None
) -> None:
    """Without `metadata` the file has no links or bookmarks either."""
    # Left to itself, a canvas starts with a Helvetica that it does not embed.
    font = our_font("sans").truetype
    pdfmetrics.registerFont(font)
    language = metadata and metadata.language
    open_canvas: Any = Canvas  # The stubs take the font's name for a number.
    canvas = open_canvas(
        file, invariant=1, pdfVersion=(1, 4), pageCompression=1, initialFontName=font.fontName, lang=language
    )
    painter = Painter(canvas, style)
    for number, page in enumerate(pages, 1):
        figure, links, _ = Page(page) if isinstance(page, Figure) else page
        canvas.setPageSize((figure.width, figure.height))
        if metadata:
            canvas.bookmarkPage(str(number))
            for link in links:
                canvas._addAnnotation(_PageLink(link, figure.height))
        canvas.translate(0, figure.height)
        painter.paint(figure)
        canvas.showPage()
        _compress(canvas._doc.Pages[-1])
    if metadata:
        _describe(canvas, metadata)
    else:
        canvas._doc.info = _NoInfo()
    canvas.save()


def _compress(page: Any) -> None:
    """Now, because the canvas would hold every page as text until it saves."""
    filters = pdfdoc.PDFDictionary({"Filter": pdfdoc.PDFName("FlateDecode")})
    page.Contents, page.stream = pdfdoc.PDFStream(filters, zlib.compress(page.stream.encode(), 3)), None


def _describe(canvas: Any, metadata: Metadata) -> None:
    canvas.setTitle(metadata.title)
    canvas.setAuthor(metadata.author or "")
    canvas.setSubject(metadata.subject or "")
    canvas.setCreator("bookgen")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    for title, page in metadata.bookmarks:
        canvas.addOutlineEntry(title, str(page))


class _PageLink(pdfdoc.PDFObject):
    """A large book has very many, and `linkAbsolute` takes several times the time and memory."""

    def __init__(self, link: Link, page_height: float) -> None:
        x, y, width, height, self._page = link
        self._box = f"{x:.0f} {page_height - y - height:.0f} {x + width:.0f} {page_height - y:.0f}"

    def format(self, document: Any) -> bytes:
        target = document.Reference(document.Pages[self._page - 1]).format(document)
        return b"<</Type/Annot/Subtype/Link/Rect[%b]/Border[0 0 0]/Dest[%b/Fit]>>" % (
            self._box.encode(),
            target,
        )


class _NoInfo(pdfdoc.PDFInfo):
    """reportlab's defaults say "untitled" and "anonymous", and print shops want nothing at all."""

    def format(self, document: object) -> bytes:
        return b"<<>>"

"""Painted pages as a PDF file. The same pages always give the same bytes, and every font is embedded."""

import datetime
import functools
import io
import zlib
from collections.abc import Iterable, Sequence
from typing import BinaryIO, NamedTuple

from bookgen.graphics.marks import Face, Figure, Picture
from bookgen.layout.page.page import Bookmark, Metadata, Page
from bookgen.layout.page.style import BookStyle
from bookgen.render.pdf.marks import Painted, Stream, compressed, paint

_LINK = b"<</Type/Annot/Subtype/Link/Rect[%b]/Border[0 0 0]/Dest[%b/Fit]>>"

# A registered printing condition needs no embedded profile.
_SWOP = (
    b"/OutputIntents[<</Type/OutputIntent/S/GTS_PDFX/OutputConditionIdentifier(CGATS TR 001)"
    b"/OutputCondition(SWOP)/Info(SWOP, CGATS TR 001)/RegistryName(http://www.color.org)>>]"
)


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
    document = _Document(file, about)
    for batch in batches:
        document.add(batch)
    document.finish(style)


class _Document:
    def __init__(self, file: BinaryIO, about: Metadata | PdfX | None) -> None:
        # Not loaded by `check`, nor by a worker that only paints.
        from bookgen.render.pdf.fonts import UsedFonts
        from bookgen.render.pdf.objects import Objects

        self._about = about
        self._objects = Objects(file, (1, 3) if isinstance(about, PdfX) else (1, 4))
        self._used = UsedFonts()
        self._pages: list[bytes] = []
        self._shared: dict[str, bytes] = {}
        self._font_resources = b""
        self._fonts = self._objects.add(lambda: self._font_resources)
        self._tree = self._objects.add(
            lambda: b"<</Type/Pages/Count %d/Kids[%b]>>" % (len(self._pages), b"\n".join(self._pages))
        )
        self._resources: dict[tuple[str, ...], bytes] = {}

    def add(self, batch: Painted) -> None:
        self._used.add(batch.glyphs)
        for page in batch.pages:
            resources = self._resources_of(page, batch)
            head = b"<</Type/Page/Parent %b%b/Resources %b/Contents %b" % (
                self._tree,
                page.entries,
                resources,
                self._add_content(page),
            )
            linked = page.links and isinstance(self._about, Metadata)
            body = functools.partial(self._linked, head, page.links) if linked else head + b">>"
            self._pages.append(self._objects.add(body))

    def finish(self, style: BookStyle) -> None:
        about, string = self._about, self._objects.string
        fonts = {font.name: font for face in Face for font in style.fonts.stack(face, style.font_style(face))}
        self._font_resources = self._used.embed(self._objects, fonts)
        catalog, info = b"/Type/Catalog/Pages %b" % self._tree, b""
        if isinstance(about, Metadata):
            catalog += b"/Lang%b/ViewerPreferences<</DisplayDocTitle true>>" % string(about.language)
            catalog += self._outline(about.bookmarks) if about.bookmarks else b""
            texts = (string(text or "") for text in (about.title, about.author, about.subject))
            info = b"/Title%b/Author%b/Subject%b/Creator(bookgen)/Producer(ReportLab)" % (*texts,)
        elif about:
            date = b"(D:%b000000Z)" % about.date.isoformat().replace("-", "").encode()
            catalog += _SWOP
            info = b"/Title%b/CreationDate%b/ModDate%b/Trapped/False" % (string(about.title), date, date)
            info += b"/Creator(bookgen)/Producer(ReportLab)"
            info += b"/GTS_PDFXVersion(PDF/X-1:2001)/GTS_PDFXConformance(PDF/X-1a:2001)"
        self._objects.finish(b"<<%b>>" % catalog, b"<<%b>>" % info)

    def _add_content(self, stream: Stream, entries: bytes = b"") -> bytes:
        content = stream.content
        packed = content if isinstance(content, bytes) else compressed(self._used.resolved(content))
        return self._objects.add_stream(packed, entries)

    def _resources_of(self, stream: Stream, batch: Painted) -> bytes:
        if stream.uses not in self._resources:
            named = b"".join(
                b"/%b %b" % (name.encode(), self._add_shared(name, batch)) for name in stream.uses
            )
            self._resources[stream.uses] = self._objects.add(
                b"<</Font %b/XObject<<%b>>>>" % (self._fonts, named)
            )
        return self._resources[stream.uses]

    def _add_shared(self, name: str, batch: Painted) -> bytes:
        if name not in self._shared:
            shared = batch.shared[name]
            if isinstance(shared, Picture):
                self._shared[name] = self._add_picture(shared)
            else:
                entries = b"/Subtype/Form%b/Resources %b" % (
                    shared.entries,
                    self._resources_of(shared, batch),
                )
                self._shared[name] = self._add_content(shared, b"/Type/XObject" + entries)
        return self._shared[name]

    def _add_picture(self, picture: Picture) -> bytes:
        from PIL import Image

        with Image.open(io.BytesIO(picture.jpeg)) as stored:
            image: Image.Image = stored
            data, codec = picture.jpeg, b"DCTDecode"
            if image.mode != "L" and isinstance(self._about, PdfX):
                from bookgen.render.pdf.inks import separated_picture

                image = separated_picture(image, picture.width, picture.height)
                # JPEG's errors would take dark edges past the limit on ink.
                data, codec = zlib.compress(image.tobytes(), 3), b"FlateDecode"
        space = {"L": b"Gray", "RGB": b"RGB", "CMYK": b"CMYK"}[image.mode]
        entries = b"/Type/XObject/Subtype/Image/Width %d/Height %d" % image.size
        return self._objects.add_stream(
            data, entries + b"/BitsPerComponent 8/ColorSpace/Device" + space, codec
        )

    def _linked(self, head: bytes, links: Sequence[tuple[bytes, int]]) -> bytes:
        """The links stand in the page itself, as PDF 1.4 allows: a large book has very many."""
        annotations = b"".join([_LINK % (box, self._pages[page - 1]) for box, page in links])
        return b"%b/Annots[%b]>>" % (head, annotations)

    def _outline(self, bookmarks: Sequence[Bookmark]) -> bytes:
        def item(index: int) -> bytes:
            title, page = bookmarks[index]
            body = b"/Title%b/Parent %b/Dest[%b/Fit]" % (
                self._objects.string(title),
                root,
                self._pages[page - 1],
            )
            before = b"/Prev %b" % items[index - 1] if index else b""
            after = b"/Next %b" % items[index + 1] if index + 1 < len(items) else b""
            return b"<<%b%b%b>>" % (body, before, after)

        items = [self._objects.add(functools.partial(item, index)) for index in range(len(bookmarks))]
        root = self._objects.add(
            b"<</Type/Outlines/First %b/Last %b/Count %d>>" % (items[0], items[-1], len(items))
        )
        return b"/Outlines %b" % root

"""reportlab's canvas, with what its public interface lacks. Nothing else in bookgen reaches below that.

It has no way to take a page that was compressed elsewhere, to embed a CID font, or to say what PDF/X asks.
"""

import functools
import hashlib
from collections.abc import Iterable, Mapping
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from bookgen.render.pdf.marks import Edges

# ASCII85 would make every stream a quarter larger, slowly.
rl_config.useA85 = 0

_rl: Any = pdfdoc  # Its stubs leave out much of this.
_LINK = b"<</Type/Annot/Subtype/Link/Rect[%b]/Border[0 0 0]/Dest[%b/Fit]>>"

Entries = Mapping[str, object]
"""A PDF dictionary. A `str` in it is PDF's own syntax, such as a /Name or a (string)."""


class BookCanvas(Canvas):
    def __init__(self, file: BinaryIO, version: tuple[int, int]) -> None:
        super().__init__(file, pageCompression=1)
        self._doc = _Document(file, version)

    def _make_preamble(self) -> None:
        """reportlab's own selects a Helvetica that it does not embed."""
        self._preamble = ""

    def show_compressed(
        self,
        sheet: Edges,
        trim: Edges,
        content: bytes,
        forms: Iterable[str],
        links: Iterable[tuple[bytes, int]],
    ) -> None:
        """Ends a page that has just this content, and a link from each rectangle to its page.

        `linkAbsolute` takes several times the time and memory, and a large book has very many.
        """
        document = self._doc
        notes = b"".join([_LINK % (box, document.page(page).format(document)) for box, page in links])
        document.updateSignature(content)
        document.next_page = {
            "MediaBox": _box(sheet),
            "BleedBox": _box(sheet),
            "TrimBox": _box(trim),
            "Contents": document.write(_rl.PDFStream(_object({"Filter": "/FlateDecode"}), content)),
            "Resources": document.resources(tuple(forms)),
            "Annots": notes and _rl.PDFArray([notes]),
            "Rotate": None,
            "Trans": None,
        }
        self.showPage()

    def add_object(self, entries: Entries, stream: bytes | None = None) -> object:
        """Returns a reference, for use in other entries."""
        body = _object(entries)
        return self._doc.write(body if stream is None else _rl.PDFStream(body, stream, [_rl.PDFZCompress]))

    def add_font(self, name: str, entries: Entries) -> None:
        self._doc.idToObject[_rl.BasicFonts][name] = self.add_object(entries)

    def declare_pdfx(self, info: Entries, output_intent: Entries) -> None:
        self._doc.info.more.update(info)
        # The catalog writes only the keys that it lists.
        self._doc.Catalog.__NoDefault__ = [*_rl.PDFCatalog.__NoDefault__, "OutputIntents"]
        self.setCatalogEntry("OutputIntents", [_object(output_intent)])


class _Info(pdfdoc.PDFInfo):
    """Only what was set. reportlab adds "untitled", "anonymous" and a date, and print shops want none."""

    def __init__(self) -> None:
        super().__init__()
        self.more: dict[str, object] = {}

    def format(self, document: object) -> bytes:
        keys = vars(self).keys() & {"title", "author", "subject", "creator", "producer"}
        texts = {key.title(): _rl.PDFString(getattr(self, key)) for key in keys}
        return bytes(_object({**texts, **self.more}).format(document))


class _Document(_rl.PDFDocument):  # type: ignore[misc]
    """It writes each page as it comes. Held until saving, a page takes 7 kB, and a book may have 100,000."""

    def __init__(self, file: BinaryIO, version: tuple[int, int]) -> None:
        super().__init__(pdfVersion=version)
        # The file's ID, which would otherwise follow the clock.
        self.info, self.signature = _Info(), hashlib.md5(usedforsecurity=False)
        self.next_page: Entries = {}
        self._resources: dict[tuple[str, ...], object] = {}
        self._output = _rl.PDFFile(version)
        file.write(self._output.format(self))
        self._output.write = file.write

    def page(self, number: int) -> Any:
        """A reference, even to a page that is still to come."""
        name = f"Page{number}"
        return _rl.PDFObjectReference(name) if name in self.idToObject else self.Reference(b"null", name)

    def resources(self, forms: tuple[str, ...]) -> object:
        if forms not in self._resources:
            named = {name: _rl.PDFObjectReference(self.getXObjectName(name)) for name in forms}
            fonts = _rl.PDFObjectReference(_rl.BasicFonts)
            self._resources[forms] = self.write(_object({"Font": fonts, "XObject": named}))
        return self._resources[forms]

    def addPage(self, page: Any) -> None:  # noqa: N802
        vars(page).update(self.next_page)
        self.Pages.addPage(self.write(page, self.page(self.pageCounter)))
        self.pageCounter += 1
        self.inObject = None

    def write(self, body: object, reference: Any = None) -> Any:
        reference = reference or self.Reference(_rl.PDFObject())
        text = _rl.PDFIndirectObject(reference.name, body).format(self)
        self.idToOffset[reference.name], self.idToObject[reference.name] = self._output.add(text), None
        return reference

    def format(self) -> bytes:
        """The canvas calls this to save. Writing an object may register more."""
        number = 0
        while name := self.numberToId.get(number := number + 1):
            if name not in self.idToOffset:
                self.write(self.idToObject[name], _rl.PDFObjectReference(name))
        table = _rl.PDFCrossReferenceTable()
        table.addsection(0, self.numberToId.values())
        start = self._output.add(table.format(self))
        root, info = self.Reference(self.Catalog), self.Reference(self.info)
        return bytes(_rl.PDFTrailer(start, Size=number, Root=root, Info=info, ID=self.ID()).format(self))


@functools.lru_cache(maxsize=16)
def _box(edges: Edges) -> bytes:
    """Formatting the numbers is a third of what reportlab spends on a page."""
    return bytes(_rl.PDFArray(edges).format(None))


def _object(value: object) -> Any:
    if isinstance(value, Mapping):
        return _rl.PDFDictionary({key: _object(each) for key, each in value.items()})
    return _rl.PDFArray(map(_object, value)) if isinstance(value, list) else value

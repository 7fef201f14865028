"""All that bookgen needs of reportlab below its canvas: numbered objects, and a file made of them.

A canvas paints one page after another in one process, and numbers fonts and forms as it meets them. Pages
that were painted elsewhere can enter a document only at this level, which reportlab does not document.
"""

import hashlib
import zlib
from collections.abc import Callable
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

Body = bytes | Callable[[], bytes]
"""An object in PDF's syntax. One that refers to later objects is a function, called as the file is saved."""


class _Object(pdfdoc.PDFObject):
    def __init__(self, body: Body) -> None:
        self._body = body

    def format(self, document: object) -> bytes:
        # Each is written once, and a large book should not be in memory twice.
        body, self._body = self._body, b""
        return body if isinstance(body, bytes) else body()


class Objects:
    def __init__(self, version: tuple[int, int]) -> None:
        document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        # The file's ID would otherwise depend on SOURCE_DATE_EPOCH.
        document.signature = hashlib.md5(usedforsecurity=False)
        self._document = document

    def add(self, body: Body) -> bytes:
        """Returns a reference to the object."""
        return bytes(self._document.Reference(_Object(body)).format(self._document))

    def add_stream(self, packed: bytes, entries: bytes = b"", codec: bytes = b"FlateDecode") -> bytes:
        self._document.updateSignature(b"%d" % zlib.crc32(packed))
        head = b"<<%b/Filter/%b/Length %d>>" % (entries, codec, len(packed))
        return self.add(b"%b\nstream\n%b\nendstream" % (head, packed))

    def string(self, text: str) -> bytes:
        return bytes(pdfdoc.PDFString(text).format(self._document))

    def save(self, file: BinaryIO, catalog: bytes, info: bytes) -> None:
        document = self._document
        document.updateSignature(info)
        document.Catalog, document.info = _Object(catalog), _Object(info)
        file.write(document.format())

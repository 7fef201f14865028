"""A reportlab document that is written as it grows, so that a book of any length fits in memory."""

import hashlib
import zlib
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc


class Raw(pdfdoc.PDFObject):
    """An object that is already in PDF syntax."""

    def __init__(self, syntax: bytes) -> None:
        self.syntax = syntax

    def format(self, document: object) -> bytes:
        return self.syntax


def stream(content: str, entries: str = "") -> Raw:
    packed = zlib.compress(content.encode("latin-1"), 3)
    head = f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>\nstream\n"
    return Raw(head.encode() + packed + b"\nendstream")


class PdfFile:
    """reportlab's own `save` keeps every page, and then two copies of the whole file, in memory."""

    def __init__(self, file: BinaryIO) -> None:
        self.document: Any = pdfdoc.PDFDocument(invariant=1, compression=1, pdfVersion=(1, 4))
        self._file = file
        self._length = 0
        self._digest = hashlib.blake2b(digest_size=16)
        self._offsets: dict[int, int] = {}
        self._append(b"%PDF-1.4\n%\x93\x8c\x8b\x9e ReportLab Generated PDF document\n")

    def reserve(self) -> int:
        """The number of an object that others may refer to before it is written."""
        self.document.objectcounter += 1
        return int(self.document.objectcounter)

    def write(self, value: Any, number: int | None = None) -> int:
        number = number or self.reserve()
        self._offsets[number] = self._length
        self._append(b"%d 0 obj\n%b\nendobj\n" % (number, pdfdoc.format(value, self.document, toplevel=1)))
        return number

    def close(self, catalog: int, info: int | None) -> None:
        """Write what reportlab still holds (the fonts), and then the index of objects."""
        document = self.document
        number = 1
        # Formatting one object can register more.
        while number <= document.objectcounter:
            if number not in self._offsets:
                self.write(document.idToObject[document.numberToId[number]], number)
            number += 1
        start, name = self._length, self._digest.hexdigest()
        self._append(b"xref\n0 %d\n0000000000 65535 f \n" % number)
        self._append(b"".join(b"%010d 00000 n \n" % self._offsets[each] for each in range(1, number)))
        entries = f"/Size {number}/Root {catalog} 0 R/ID[<{name}><{name}>]"
        entries += f"/Info {info} 0 R" if info else ""
        self._append(f"trailer\n<<{entries}>>\nstartxref\n{start}\n%%EOF\n".encode())

    def _append(self, data: bytes) -> None:
        self._file.write(data)
        self._digest.update(data)
        self._length += len(data)

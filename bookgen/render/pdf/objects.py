"""All that bookgen needs of reportlab below its canvas: numbered objects, and a file made of them.

A canvas paints one page after another in one process, and holds them all until it saves. Pages that were
painted elsewhere can enter a file only at this level, which reportlab does not document.
"""

import hashlib
from collections.abc import Callable
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

_rl: Any = pdfdoc  # Its stubs leave out much of this.


class Objects:
    """Each is given in PDF's syntax, and is written at once, so that a large book is never in memory."""

    def __init__(self, file: BinaryIO, version: tuple[int, int]) -> None:
        self._file, self._digest = file, hashlib.md5(usedforsecurity=False)
        self._document = _rl.PDFDocument()
        self._numbers: dict[int, tuple[int, int]] = {}
        self._document.idToObjectNumberAndVersion = self._numbers
        self._output = _rl.PDFFile(version)
        self._write(self._output.format(self._document))
        self._output.write = self._write
        self._waiting: list[tuple[int, Callable[[], bytes]]] = []

    def add(self, body: bytes | Callable[[], bytes]) -> bytes:
        """Returns a reference. An object that refers to later ones is a function, called at the end."""
        number = len(self._numbers) + 1
        self._numbers[number] = (number, 0)
        if isinstance(body, bytes):
            self._add(number, body)
        else:
            self._waiting.append((number, body))
        return b"%d 0 R" % number

    def add_stream(self, packed: bytes, entries: bytes = b"", codec: bytes = b"FlateDecode") -> bytes:
        head = b"<<%b/Filter/%b/Length %d>>" % (entries, codec, len(packed))
        return self.add(b"%b\nstream\n%b\nendstream" % (head, packed))

    def string(self, text: str) -> bytes:
        return bytes(_rl.PDFString(text).format(self._document))

    def finish(self, catalog: bytes, info: bytes) -> None:
        root, about = self.add(catalog), self.add(info)
        while self._waiting:
            number, body = self._waiting.pop()
            self._add(number, body())
        table = _rl.PDFCrossReferenceTable()
        table.addsection(0, self._numbers)
        start = self._output.add(table.format(self._document))
        identity = f"[{2 * f'<{self._digest.hexdigest()}>'}]"
        trailer = _rl.PDFTrailer(start, Size=len(self._numbers) + 1, Root=root, Info=about, ID=identity)
        self._output.add(trailer.format(self._document))

    def _add(self, number: int, body: bytes) -> None:
        text = _rl.PDFIndirectObject(number, body).format(self._document)
        self._document.idToOffset[number] = self._output.add(text)

    def _write(self, data: bytes) -> None:
        self._digest.update(data)
        self._file.write(data)

"""Faults, and opening files so that a missing or damaged one is a fault like any other."""

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2

_COMPRESSED = re.compile(rb">>\s*stream\r?\n(?=x[\x01\x5e\x9c\xda])")

Finding = tuple[int | None, str]
"""A page, or None for the whole file, and what is wrong there."""


class Fault(NamedTuple):
    file: str
    page: int | None
    cause: str

    @property
    def place(self) -> str:
        return f"{self.file}, page {self.page}" if self.page else self.file

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def file_faults(path: Path, check: Callable[[pypdfium2.PdfDocument], Iterable[Finding]]) -> Iterator[Fault]:
    try:
        data = path.read_bytes()
        yield from (Fault(path.name, None, cause) for cause in _damage(data))
        with closing(pypdfium2.PdfDocument(data)) as document:
            yield from (Fault(path.name, page, cause) for page, cause in check(document))
    except FileNotFoundError:
        yield Fault(path.name, None, "the file is missing")
    except (OSError, pypdfium2.PdfiumError) as error:
        yield Fault(path.name, None, f"the file cannot be read: {error}")


def _damage(data: bytes) -> Iterator[str]:
    """What PDFium passes over in silence, and a printer's software may not."""
    if b"%%EOF" not in data[-32:]:
        yield "the file is cut short"
    for stream in _COMPRESSED.finditer(data):
        try:
            zlib.decompress(memoryview(data)[stream.end() :])
        except zlib.error:
            yield f"the compressed data at byte {stream.end():,} is damaged"
            return

"""Faults, and opening files so that a missing or damaged one is a fault like any other."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2

Finding = tuple[int | None, str]
"""A page, or None for the whole file, and what is wrong there."""


class Fault(NamedTuple):
    file: str
    page: int | None
    cause: str

    def __str__(self) -> str:
        return f"{self.file}, page {self.page}: {self.cause}" if self.page else f"{self.file}: {self.cause}"


def file_faults(path: Path, check: Callable[[pypdfium2.PdfDocument], Iterable[Finding]]) -> Iterator[Fault]:
    try:
        with path.open("rb") as file:
            # PDFium quietly mends a file whose end is lost, and a printer's software may not.
            file.seek(max(path.stat().st_size - 32, 0))
            if b"%%EOF" not in file.read():
                yield Fault(path.name, None, "the file is cut short")
            file.seek(0)
            with closing(pypdfium2.PdfDocument(file)) as document:
                yield from (Fault(path.name, page, cause) for page, cause in check(document))
    except FileNotFoundError:
        yield Fault(path.name, None, "the file is missing")
    except (OSError, pypdfium2.PdfiumError) as error:
        yield Fault(path.name, None, f"the file cannot be read: {error}")

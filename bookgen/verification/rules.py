"""The printer's rules, for one page and for a whole file. Each check yields what is wrong."""

import datetime
import logging
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import pypdfium2

from bookgen.graphics.marks import INCH, LARGE_PRINT_TYPE
from bookgen.layout.art.file import MIN_DPI
from bookgen.layout.page.page import Box
from bookgen.layout.plan.printers import RULES_DATE, Printer
from bookgen.layout.plan.product import Product
from bookgen.scan.page import Area, Mark, Path, Scan, ScannedPage
from bookgen.spec.blocks.lengths import Size
from bookgen.spec.book import Spec

log = logging.getLogger(__name__)

SLACK = 0.1
"""In points. A file keeps its coordinates to two decimal places, and nested ones add up."""


def inches(size: tuple[float, float]) -> str:
    return f"{size[0] / INCH:.3f} x {size[1] / INCH:.3f} in"


@dataclass(frozen=True)
class Rules:
    spec: Spec
    product: Product
    predates_rules: bool
    """The book was first built before the printers' rules were last corrected."""

    @classmethod
    def of(cls, spec: Spec, rules_date: datetime.date | None = RULES_DATE) -> Self:
        return cls(spec, Product.of(spec), rules_date is None or rules_date < RULES_DATE)

    @property
    def printer(self) -> Printer:
        return self.product.printer

    @property
    def trim(self) -> Size:
        return self.product.trim

    def corrected(self, cause: str) -> Iterator[str]:
        """A fault by a rule that an older book was not held to, and is only warned of."""
        if self.predates_rules:
            log.warning("%s was built before this rule applied: %s", self.spec.id, cause)
        else:
            yield cause

    def file_faults(self, document: pypdfium2.PdfDocument) -> Iterator[str]:
        if not self.printer.shop:
            return
        found = {
            "bookmarks": next(document.get_toc(), None),
            # PDF/X requires a title.
            "metadata": not self.printer.pdfx
            and any(document.get_metadata_value(key) for key in ("Title", "Author", "Subject")),
            "encryption": pypdfium2.raw.FPDF_GetSecurityHandlerRevision(document) >= 0,
        }
        yield from (f"it has {name}, which {self.printer.name} refuses" for name in found if found[name])

    def length_faults(self, pages: int) -> Iterator[str]:
        printer, (least, most) = self.printer, self.product.page_range
        if not least <= pages <= most:
            yield from self.corrected(f"it has {pages} pages, and {printer.name} binds {least} to {most:g}")
        if printer.shop and pages % 2:
            yield f"its page count, {pages}, is odd"

    def sheet_faults(self, scan: ScannedPage, size: Size) -> Iterator[str]:
        """What holds for a cover and a booklet as for a page."""
        if abs(scan.area.width - size.width) > SLACK or abs(scan.area.height - size.height) > SLACK:
            yield f"its size is {inches((scan.area.width, scan.area.height))}, not {inches(size)}"
        if scan.rotation:
            yield f"it is turned by {scan.rotation} degrees"
        for font in scan.unembedded_fonts:
            yield f"the font {font} is not embedded"
        if self.printer.shop and scan.annotations:
            yield f"it has a link or another annotation, which {self.printer.name} refuses"
        if self.printer.shop and any(colour[3] < 255 for colour in _colours(scan)):
            yield f"it has transparency, which {self.printer.name} refuses"
        dpi = min((picture.dpi for picture in scan.pictures), default=MIN_DPI)
        if dpi < MIN_DPI - 0.5:
            yield f"it has a picture at {dpi:.0f} dpi, under {MIN_DPI}"

    def page_faults(self, scan: ScannedPage, page: int, pages: int) -> Iterator[str]:
        # Art that may run to the edge allows the page its bleed.
        has_art = self.spec.style.border or any(getattr(entry, "page", None) for _, entry in self.spec.matter)
        bleeds = bool(self.printer.shop and has_art and scan.area.height > self.trim.height + SLACK)
        paper = self.printer.paper(self.trim, page) if bleeds else Box(0, 0, *self.trim)
        yield from self.sheet_faults(scan, paper.size)
        yield from self._margin_faults(scan, page, pages, paper if bleeds else None)
        min_type = LARGE_PRINT_TYPE if self.spec.style.large_print else self.printer.min_type
        if (size := min((text.size for text in scan.texts), default=min_type)) < min_type - 0.01:
            yield f"it has type of {size:.3g} pt, under the least size of {min_type:g} pt"
        min_line = self.printer.min_line
        width = min((path.weight for path in scan.paths if path.stroke), default=min_line)
        if width < min_line - 0.01:
            yield f"it has a line of {width:.2g} pt, under the least width of {min_line:g} pt"
        if not self.spec.style.color and any(len(set(colour[:3])) > 1 for colour in _colours(scan)):
            yield "it has coloured ink, in a book that is printed in black"

    def _margin_faults(self, scan: Scan, page: int, pages: int, bled: Box | None) -> Iterator[str]:
        margin = max(self.printer.min_margin, self.printer.bled_margin if bled else 0)
        gutter = self.printer.gutter(pages)
        left, right = (gutter, margin) if page % 2 else (margin, gutter)
        trim = Box(-bled.x, -bled.y, *self.trim) if bled else Box(0, 0, scan.area.width, scan.area.height)
        marks: list[Mark] = [*scan.texts, *([] if bled else scan.pictures)]
        if not (areas := [mark.area for mark in marks] + [_inked(path) for path in scan.paths]):
            return
        inked = Area.around(areas)
        gaps = {
            "gutter" if page % 2 else "outer margin": (inked.left - trim.x, left),
            "outer margin" if page % 2 else "gutter": (
                trim.right - inked.right,
                right,
            ),
            "top margin": (inked.top - trim.y, margin),
            "bottom margin": (trim.bottom - inked.bottom, margin),
        }
        for name, (gap, least) in gaps.items():
            if gap < least - SLACK:
                needed = f"{self.printer.name} needs {least / INCH:g} in"
                yield f"its {name} is {max(gap, 0) / INCH:.3f} in, and {needed}"


def _colours(scan: Scan) -> set[tuple[int, ...]]:
    fills = {text.fill for text in scan.texts} | {path.fill for path in scan.paths}
    return {colour for colour in fills | {path.stroke for path in scan.paths} if colour}


def _inked(path: Path) -> Area:
    (left, top, right, bottom), half = path.area, path.weight / 2
    return Area(left - half, top - half, right + half, bottom + half)

"""cover.pdf and booklet.pdf, each held against the book that it belongs to."""

import math
import pathlib
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from bookgen.graphics import ean
from bookgen.graphics.marks import INCH
from bookgen.layout.cover.geometry import Panels, panels_of
from bookgen.render.imposition import backs_are_upside_down, sheet_size, spreads
from bookgen.scan.page import Area, Mark, Path, Point, Scan, Text
from bookgen.scan.text import bare
from bookgen.spec.blocks.lengths import Size
from bookgen.spec.book import Spec
from bookgen.verification.files import Finding
from bookgen.verification.matter import missing_titles
from bookgen.verification.rules import SLACK, Rules
from bookgen.verification.scan import scanned, scans

_WHITE, _BLACK = (255, 255, 255, 255), (0, 0, 0, 255)


def cover_faults(rules: Rules, pages: int, document: pypdfium2.PdfDocument) -> Iterator[Finding]:
    if len(document) != 1:
        yield None, f"it has {len(document)} pages, not one"
    yield from ((None, cause) for cause in rules.file_faults(document))
    panels, scan = panels_of(rules.spec, pages), scanned(document, 1)
    yield from ((1, cause) for cause in rules.sheet_faults(scan, panels.sheet.size))
    if abs(scan.area.width - panels.sheet.width) <= SLACK:
        yield from ((1, cause) for cause in _lettering_faults(rules, pages, panels, scan))
        yield from ((1, cause) for cause in _barcode_faults(rules, Area(*panels.barcode.edges), scan))
    front = Area(scan.area.width - panels.bled_front.width, 0, scan.area.width, scan.area.height)
    yield from ((1, cause) for cause in _title_faults(rules.spec, scan.within(front)))


def _title_faults(spec: Spec, front: Scan) -> Iterator[str]:
    """Unless the user's own picture carries the lettering."""
    if spec.cover and spec.cover.art and not spec.cover.lettering:
        return
    runs = [text.string for text in front.texts if text.fill and not front.is_hidden(text)]
    yield from (f"its front lacks {words}" for words in missing_titles(spec, runs))


def _lettering_faults(rules: Rules, pages: int, panels: Panels, scan: Scan) -> Iterator[str]:
    printer, spine, clearance = rules.printer, panels.spine, panels.spine_clearance
    texts = [text.area for text in scan.texts]
    if not scan.marks:
        yield "it is blank"
    if not all(Area(*panels.trim.edges).holds(area) for area in texts):
        yield "there is text beyond the trim"

    def strip(inset: float) -> Area:
        return Area(spine.x + inset, 0, spine.right - inset, scan.area.height)

    on_spine = [area for area in texts if strip(0).meets(area)]
    if on_spine and pages < printer.spine_text_from:
        yield f"{printer.name} allows no text on the spine of a book under {printer.spine_text_from} pages"
    elif not all(strip(clearance).holds(area, SLACK) for area in on_spine):
        yield from rules.corrected(f"there is text within {clearance / INCH:g} in of a fold")
    if any(strip(-panels.hinge).meets(area) and not strip(0).meets(area) for area in texts):
        yield "there is text on a hinge"


def _barcode_faults(rules: Rules, area: Area, scan: Scan) -> Iterator[str]:
    isbn = None if rules.printer.adds_barcode else rules.spec.isbn
    grounds = [mark for mark in scan.solids if area.meets(mark.area)]
    if isbn and grounds and _is_barcode(grounds[-1], isbn):
        grounds.pop()
    else:
        if isbn:
            yield from rules.corrected(f"it lacks the barcode of ISBN {isbn}, in black")
        if any(area.meets(text.area) for text in scan.texts):
            yield "there is text in the barcode area"
    if (rules.printer.shop or isbn) and grounds:
        top = grounds[-1]
        if not (isinstance(top, Path) and top.fill == _WHITE and top.area.holds(area, SLACK)):
            yield "the barcode area is not plain white"


def _is_barcode(mark: Mark, isbn: str) -> bool:
    if not (isinstance(mark, Path) and mark.fill == _BLACK and mark.area.width):
        return False
    module = mark.area.width / ean.MODULES
    edges = ([x / module for x, _ in contour] for contour in mark.outline)
    return [(round(min(xs)), round(max(xs) - min(xs))) for xs in edges] == ean.bars(ean.isbn_digits(isbn))


def booklet_faults(
    rules: Rules, book_path: pathlib.Path, document: pypdfium2.PdfDocument
) -> Iterator[Finding]:
    with closing(pypdfium2.PdfDocument(book_path)) as book:
        if len(book) % 4 or len(document) != len(book) // 2:
            yield (
                None,
                f"its {len(document)} sides do not fold into the {len(book)} pages of {book_path.name}",
            )
            return
        sheet = sheet_size(rules.trim)
        turned = backs_are_upside_down(sheet, rules.spec.print.flip)
        sides = scans(document, range(1, len(document) + 1))
        for side, (scan, pages) in enumerate(zip(sides, spreads(len(book)), strict=True), 1):
            yield from ((side, cause) for cause in rules.sheet_faults(scan, sheet))
            halves = _halves(scan, rules.trim, upside_down=turned and side % 2 == 0)
            for half, found, page in zip(("left", "right"), halves, pages, strict=True):
                expected = [(_content(mark), mark.area.centre) for mark in scanned(book, page).marks]
                if not _same(found, expected):
                    yield side, f"its {half} half is not page {page} of {book_path.name}"


_Marks = list[tuple[object, Point]]


def _content(mark: Mark) -> object:
    # PDFium reads text that is upside down in another order.
    if isinstance(mark, Text):
        return sorted(bare(mark.string))
    return list(map(len, mark.outline)) if isinstance(mark, Path) else mark.checksum


def _halves(scan: Scan, trim: Size, upside_down: bool) -> tuple[_Marks, _Marks]:
    """Each mark, and where it lies on its own page."""
    fold, top = scan.area.width / 2, (scan.area.height - trim.height) / 2
    halves: tuple[_Marks, _Marks] = ([], [])
    for mark in scan.marks:
        x, y = mark.area.centre
        if upside_down:
            x, y = scan.area.width - x, scan.area.height - y
        halves[x > fold].append((_content(mark), (x - fold + trim.width * (x <= fold), y - top)))
    return halves


def _same(found: _Marks, expected: _Marks) -> bool:
    pairs = zip(found, expected, strict=True)
    return len(found) == len(expected) and all(a[0] == b[0] and math.dist(a[1], b[1]) < 1 for a, b in pairs)

"""The barcode's white ground, and the ISBN's bars where the printer adds none."""

from bookgen.graphics import ean
from bookgen.graphics.marks import Face, Ink, Mark, Path, Text, rectangle
from bookgen.layout.cover.context import CoverContext
from bookgen.layout.cover.design import filled
from bookgen.layout.cover.palette import WHITE, tint
from bookgen.layout.page.page import Box

_MODULE = 1.2
"""In points: five dots at 300 dpi, so that the bars keep their proportions in print."""
_ISBN_TYPE, _DIGIT_TYPE = 8.0, 10.0


def draw_barcode(context: CoverContext) -> list[Mark]:
    printer, isbn, area = context.plan.printer, context.plan.spec.isbn, context.panels.barcode
    if not (printer.shop or isbn):
        return []
    ground = filled(area.grown(2), tint(WHITE))
    return [ground, *_symbol(isbn, area)] if isbn and not printer.adds_barcode else [ground]


def _symbol(isbn: str, area: Box) -> list[Mark]:
    digits, (before, after) = ean.isbn_digits(isbn), ean.QUIET_ZONES
    left = area.x + (area.width - (ean.MODULES + after - before) * _MODULE) / 2
    top, foot = area.y + 1.6 * _ISBN_TYPE, area.bottom - 1.2 * _DIGIT_TYPE
    bars = (
        rectangle(
            left + start * _MODULE, top, width * _MODULE, foot - top + 5 * _MODULE * ean.is_guard(start)
        )
        for start, width in ean.bars(digits)
    )
    middle, baseline = left + ean.MODULES / 2 * _MODULE, foot + 0.9 * _DIGIT_TYPE
    return [
        Path(tuple(bars), fill=Ink.TEXT),
        Text(f"ISBN {ean.hyphenated(isbn)}", middle, top - 3, _ISBN_TYPE, Face.LABEL, anchor="middle"),
        *(
            Text(digit, left + module * _MODULE, baseline, _DIGIT_TYPE, Face.LABEL, anchor="middle")
            for digit, module in zip(digits, ean.DIGIT_CENTRES, strict=True)
        ),
    ]

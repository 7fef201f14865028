"""The EAN-13 symbol, as ISO/IEC 15420 defines it."""

from typing import Any

MODULES = 95
QUIET_ZONES = (11, 7)
"""The modules that stay empty on its left and on its right."""
DIGIT_CENTRES = (-5.0, *(start + 3.5 + 7 * place for start in (3, 50) for place in range(6)))
"""In modules. The first digit stands in the quiet zone, and each other one under its bars."""


def isbn_digits(isbn: str) -> str:
    from stdnum import isbn as isbns

    return isbns.compact(isbn, convert=True)


def hyphenated(isbn: str) -> str:
    from stdnum import isbn as isbns

    return isbns.format(isbn, convert=True)


def bars(digits: str) -> list[tuple[int, int]]:
    """The first module and the width of each bar of an ISBN's 13 digits."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    symbol: Any = Ean13BarcodeWidget(digits, barWidth=1, quiet=False, humanReadable=False)
    return [(shape.x, shape.width) for shape in symbol.draw().contents if shape.fillColor]


def is_guard(module: int) -> bool:
    """The bars at the ends and in the middle, which run down between the digits."""
    return module in (0, 2, 46, 48, 92, 94)

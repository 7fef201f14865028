"""A QR code, as one filled path."""

from itertools import groupby

from bookgen.graphics.marks import Figure, Ink, Path, rectangle

_QUIET_ZONE = 4
"""The modules of bare paper that the standard asks for on each side."""


def qr_code(text: str, side: float, least_module: float) -> Figure:
    """`side` wide with its quiet zone, or wider if its modules would be smaller than `least_module`."""
    import segno

    rows = segno.make_qr(text, error="m", encoding="utf-8").matrix
    modules = len(rows) + 2 * _QUIET_ZONE
    # Coordinates are kept to a hundredth of a point, so rows of this height meet exactly.
    module = round(max(side / modules, least_module), 2)
    bars = []
    for y, row in enumerate(rows, _QUIET_ZONE):
        x = _QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(rectangle(x * module, y * module, length * module, module))
            x += length
    return Figure(modules * module, modules * module, [Path(tuple(bars), fill=Ink.TEXT)])
